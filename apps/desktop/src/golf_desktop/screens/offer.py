"""A friend's game has been opened. Nothing here shows a card or a move."""

from collections.abc import Iterator

from golf_art import palette
from golf_core import Course, State
from golf_desktop.kit import theme
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Label, Panel, Widget
from golf_desktop.routes import Routes
from golf_solver import daily_course
from golf_storage.store import Store
from golf_text.share import summary


class OfferScreen(Screen):
    overlay = True

    def __init__(self, stage: Stage, routes: Routes, store: Store, shared: State) -> None:
        super().__init__(stage)
        self._routes, self._store = routes, store
        self.shared = shared

    def layout(self, area: Rect) -> Iterator[Widget]:
        words, course = self.words, self.shared.course
        body = yield from self.sheet(words("desktop.shared"), 500, 400)
        card, body = body.cut_top(124, 12)
        watch, body = body.cut_bottom(48, 8)
        play, note = body.cut_bottom(52, 4)
        name, score, aids = card.inset(14, 12).rows(3)
        title = f"{words.course(course)} · {words(f'rule.{course.rule}')}"
        lines = summary(self.shared, words)
        yield Panel(card, theme.WELL, 12)
        yield Label(name, title, 16, align="centre")
        yield Label(score, lines[0], 21, palette.GOLD, bold=True, align="centre")
        yield Label(aids, "".join(lines[1:]), 14, palette.MIST, align="centre")
        yield Label(note, words("spoiler.replay"), 15, align="centre", wrap=True)
        same = words("action.play-same-round" if course.round else "action.play-same")
        yield Button(play, same, self._accept, icon="flag", style="primary")
        yield Button(watch, words("action.watch-replay"), self._watch, icon="eye")

    def _accept(self) -> None:
        self.work(lambda: _genuine(self.shared.course), self._play)

    def _play(self, course: Course) -> None:
        self._routes.play(self._store.resume(course), friend=self.shared)

    def _watch(self) -> None:
        self._routes.watch(self.shared)


def _genuine(course: Course) -> Course:
    """Only the solver can tell a date's true daily. Any other deal is played as a single hole."""
    return course.hole(0) if course.daily and course != daily_course(course.daily) else course
