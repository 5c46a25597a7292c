"""Past games, the newest first."""

from collections.abc import Callable, Iterator
from functools import partial

from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Widget
from golf_desktop.parts.pages import Page
from golf_desktop.parts.tiles import MODE_ICONS
from golf_play.past_games import PastGame, PastGames

_ROWS = 6


class PastGamesPage(Page):
    """`games` gives a page of them: so many skipped, and at most so many."""

    title = "records.past-games"

    def __init__(
        self, stage: Stage, games: Callable[[int, int], PastGames], take_up: Callable[[str], object]
    ) -> None:
        super().__init__(stage)
        self._games, self._take_up, self._skipped = games, take_up, 0
        self.load()

    def load(self) -> None:
        self._shown = self._games(self._skipped, _ROWS)

    def layout(self, area: Rect) -> Iterator[Widget]:
        games = self._shown.games
        if not games:
            yield self.nothing_yet(area, "records.empty")
            return
        head, area = area.cut_top(40, 8)
        shown = f"{self._skipped + 1}–{self._skipped + len(games)}"
        yield from self.pager(head, shown, "records.newer", "records.older")
        yield from map(self._row, area.rows(_ROWS, 6), games)

    def can_turn(self, step: int) -> bool:
        return 0 <= self._skipped + step * _ROWS < self._shown.count

    def turn(self, step: int) -> None:
        if self.can_turn(step):
            self._skipped += step * _ROWS
            self.load()

    def _row(self, rect: Rect, game: PastGame) -> Button:
        reopen, icon = partial(self._take_up, game.id), MODE_ICONS[game.mode]
        return Button(rect, game.title, reopen, icon=icon, detail=game.detail, size=15)
