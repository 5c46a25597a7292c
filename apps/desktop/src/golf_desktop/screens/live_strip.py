"""The strip that says LIVE and stops it. The stage puts it above every screen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from golf_art import palette
from golf_desktop.broadcast import Broadcast
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Drawing, Hotspot, Label, Panel, Widget
from golf_desktop.screens.live_button import status_text

_HEIGHT = 30
_SIZE = 14
_DARKER = theme.mixed(palette.DEEP_RED, palette.INK, 0.3)


@dataclass
class LiveStrip:
    stage: Stage
    broadcast: Broadcast
    show_panel: Callable[[], object]
    on_stop: Callable[[], object]

    @property
    def height(self) -> float:
        return _HEIGHT if self.broadcast.on_air else 0

    def layout(self, area: Rect) -> Iterator[Widget]:
        words, publisher = self.stage.words, self.broadcast.publisher
        status, stop = status_text(words, self.broadcast), words("live.stop-short")
        stopper, rest = area.cut_right(text_width(stop, _SIZE, True) + 48)
        dot, texts = rest.inset(10, 0).cut_left(14, 6)
        badge, crowd = texts.cut_left(text_width(status, _SIZE, True) + 4, 10)
        yield Panel(area, palette.DEEP_RED, 0)
        yield Panel(stopper, _DARKER, 0)
        yield Hotspot(rest, status, self.show_panel, theme.LINE)
        yield Hotspot(stopper, stop, self._stop, theme.LINE)
        yield Drawing(dot, _draw_dot)
        yield Label(badge, status, _SIZE, palette.WHITE, bold=True)
        if publisher and publisher.status == "live":
            watching = words("live.watching", count=publisher.watching)
            yield Label(crowd, watching, _SIZE, palette.WHITE)
        yield Label(stopper, stop, _SIZE, palette.WHITE, bold=True, align="centre")

    def _stop(self) -> None:
        self.broadcast.end()
        self.on_stop()
        self.stage.notify(self.stage.words("live.ended"))


def _draw_dot(canvas: Canvas, rect: Rect) -> None:
    canvas.box(rect.middle(10, 10), palette.WHITE, 10)
