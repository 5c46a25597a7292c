"""Past games, the newest first. Only those in view are read from the disk."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from golf_art import palette
from golf_core import Mode
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import Button, Label, Widget
from golf_desktop.screens.records.page import Page
from golf_storage.store import SavedGame
from golf_text.share import summary

if TYPE_CHECKING:
    from golf_desktop.app import App

_ROWS = 6
_ICONS = {Mode.ROUND: "trophy", Mode.SINGLE: "flag", Mode.DAILY: "calendar"}


class PastGames(Page):
    title = "records.past-games"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._skipped = 0
        # One game more than is shown tells whether there is another page.
        self._games_from = lru_cache(maxsize=1)(partial(app.store.past_games, _ROWS + 1))

    def layout(self, area: Rect) -> Iterator[Widget]:
        games = self._games_from(self._skipped)[:_ROWS]
        if not games and not self._skipped:
            empty = self.app.words("records.empty")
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
        words, course, began = self.app.words, saved.state.course, saved.state.start.began
        title = f"{words.course(course)} · {words(f'rule.{course.rule}')}"
        score = summary(saved.state, words)[0]
        detail = score if course.daily else f"{began} · {score}"
        reopen = partial(self._reopen, saved)
        return Button(rect, title, reopen, icon=_ICONS[course.mode], detail=detail, size=15)

    def _reopen(self, saved: SavedGame) -> None:
        self.app.play(self.app.store.reopen(saved))
