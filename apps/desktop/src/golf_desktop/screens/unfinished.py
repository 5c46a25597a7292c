"""Every game that can be continued."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Widget
from golf_desktop.parts.pages import PagedList
from golf_desktop.parts.tiles import MODE_ICONS
from golf_play.start_page import Continuation
from golf_play.wording import dotted


class UnfinishedScreen(Screen):
    overlay = True

    def __init__(
        self,
        stage: Stage,
        games: Sequence[Continuation],
        take_up: Callable[[str], object],
    ) -> None:
        super().__init__(stage)
        self._take_up = take_up
        self._list = PagedList(stage, self._row)
        self._list.items = games

    def layout(self, area: Rect) -> Iterator[Widget]:
        height = min(520, 92 + 62 * len(self._list.items))
        body = yield from self.sheet(self.words("more.unfinished"), 520, height)
        yield from self._list.layout(body)

    def on_key(self, symbol: int, modifiers: int) -> None:
        if not self._list.on_key(symbol):
            super().on_key(symbol, modifiers)

    def _row(self, rect: Rect, game: Continuation) -> Iterator[Widget]:
        detail = dotted(None if self.stage.on_air() else game.number, game.progress)
        action = partial(self._take_up, game.id)
        yield Button(rect, game.title, action, icon=MODE_ICONS[game.mode], detail=detail)
