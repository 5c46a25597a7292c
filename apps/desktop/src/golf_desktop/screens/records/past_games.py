"""Past games, the newest first. Only those in view are read from the disk."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from golf_art import palette
from golf_core import Game, Mode
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Label, Widget
from golf_desktop.screens.records.page import Page
from golf_storage.store import SavedGame, Store
from golf_text.share import summary

_ROWS = 6
_ICONS = {Mode.ROUND: "trophy", Mode.SINGLE: "flag", Mode.DAILY: "calendar"}


class PastGames(Page):
    title = "records.past-games"

    def __init__(self, stage: Stage, store: Store, play: Callable[[Game], object]) -> None:
        super().__init__(stage)
        self._store, self._play = store, play
        self._skipped = 0
        # One game more than is shown tells whether there is another page.
        self._games_from = lru_cache(maxsize=1)(partial(store.past_games, _ROWS + 1))

    def layout(self, area: Rect) -> Iterator[Widget]:
        games = self._games_from(self._skipped)[:_ROWS]
        if not games and not self._skipped:
            empty = self.stage.words("records.empty")
            yield Label(area.middle(280, 80), empty, 16, palette.MIST, align="centre", wrap=True)
            return
        head, area = area.cut_top(40, 8)
        shown = f"{self._skipped + 1}–{self._skipped + len(games)}"
        yield from self.pager(head, shown, "records.newer", "records.older")
        yield from map(self._row, area.rows(_ROWS, 6), games)

    def can_turn(self, step: int) -> bool:
        return self._skipped > 0 if step < 0 else len(self._games_from(self._skipped)) > _ROWS

    def turn(self, step: int) -> None:
        if self.can_turn(step):
            self._skipped += step * _ROWS

    def _row(self, rect: Rect, saved: SavedGame) -> Button:
        words, course, began = self.stage.words, saved.state.course, saved.state.start.began
        title = f"{words.course(course)} · {words(f'rule.{course.rule}')}"
        score = summary(saved.state, words)[0]
        detail = score if course.daily else f"{began} · {score}"
        reopen = partial(self._reopen, saved)
        return Button(rect, title, reopen, icon=_ICONS[course.mode], detail=detail, size=15)

    def _reopen(self, saved: SavedGame) -> None:
        self._play(self._store.reopen(saved))
