"""Takes a code, a link or a file."""

from collections.abc import Iterator
from functools import partial

from golf_art import palette
from golf_desktop.kit.field import TextField
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Label, Widget
from golf_desktop.routes import Routes
from golf_desktop.sharing import recent_replays

_ROW = 46


class OpenScreen(Screen):
    overlay = True

    def __init__(self, stage: Stage, routes: Routes) -> None:
        super().__init__(stage)
        self._routes = routes
        self._source = TextField(stage.words("desktop.source"), self._open)
        self._recent = recent_replays(5)

    def layout(self, area: Rect) -> Iterator[Widget]:
        words = self.words
        listed = len(self._recent) * _ROW + 30 * bool(self._recent)
        body = yield from self.sheet(words("action.open"), 560, 256 + listed)
        typing, body = body.cut_top(48, 10)
        buttons, body = body.cut_top(46, 12)
        note, body = body.cut_top(46)
        paste, go = buttons.columns(2, 8)
        yield self._source.at(typing)
        yield Button(paste, words("desktop.paste"), self._paste, icon="copy")
        yield Button(go, words("action.open-short"), self._open, icon="open", style="primary")
        yield Label(note, words("desktop.drop"), 14, palette.MIST, wrap=True)
        if self._recent:
            heading, body = body.cut_top(26, 6)
            yield Label(heading, words("desktop.recent"), 14, palette.MIST, bold=True)
            for row, path in zip(body.rows(len(self._recent), 6), self._recent, strict=True):
                yield Button(row, path.stem, partial(self._routes.open_shared, str(path)), size=14)

    def _open(self) -> None:
        self._routes.open_shared(self._source.text)

    def _paste(self) -> None:
        self._routes.open_shared(self.stage.host.paste())
