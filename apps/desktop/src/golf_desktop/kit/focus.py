"""Which widget the keyboard is on, how that shows, and where Tab and the arrows take it."""

from collections.abc import Sequence

from golf_art import palette
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.field import TextField
from golf_desktop.kit.lettering import text_width
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import RADIUS, Button, Widget


def first_focus(widgets: Sequence[Widget]) -> Widget | None:
    """A text field, or else the primary button, or else whatever comes first."""
    return min(_takers(widgets), key=_reluctance, default=None)


def successor(old: Widget, widgets: Sequence[Widget]) -> Widget | None:
    """The same widget in a new layout: the nearest of that name, or the one in its place."""
    takers = _takers(widgets)
    same = [widget for widget in takers if widget.name == old.name]
    same = same or [widget for widget in takers if widget.rect == old.rect]
    return min(same, key=lambda widget: _apart(widget.rect, old.rect), default=None)


def in_turn(widget: Widget | None, widgets: Sequence[Widget], step: int) -> Widget | None:
    takers = _takers(widgets)
    if widget not in takers:
        return takers[min(step, 0)] if takers else None
    return takers[(takers.index(widget) + step) % len(takers)]


def towards(widget: Widget, widgets: Sequence[Widget], dx: int, dy: int) -> Widget:
    """The nearest in a direction, preferring one that is in line."""

    def ahead(other: Widget) -> float:
        a, b = widget.rect, other.rect
        gaps = {(1, 0): b.x - a.right, (-1, 0): a.x - b.right, (0, 1): b.y - a.bottom}
        return gaps.get((dx, dy), a.y - b.bottom)

    def cost(other: Widget) -> tuple[float, float]:
        a, b = widget.rect, other.rect
        aside = max(b.y - a.bottom, a.y - b.bottom) if dx else max(b.x - a.right, a.x - b.right)
        return round(ahead(other) + 4 * max(0, aside + 1)), _apart(a, b)

    return min((other for other in _takers(widgets) if ahead(other) > -1), key=cost, default=widget)


def draw_ring(canvas: Canvas, widget: Widget) -> None:
    radius = widget.rect.height if _is_round(widget) else RADIUS + 4
    # The dark rim keeps it in sight against the sky.
    canvas.box(widget.rect.inset(-6), palette.PINE, radius + 2, line=6)
    canvas.box(widget.rect.inset(-4), palette.FOCUS, radius, line=2.5)


def draw_tip(canvas: Canvas, widget: Widget, area: Rect) -> None:
    """The label of a round button, which has no room for it."""
    if not _is_round(widget):
        return
    name, rect = widget.name or "", widget.rect
    tip = Rect.around((rect.centre[0], rect.bottom + 21), text_width(name, 13) + 22, 26)
    if tip.bottom > area.bottom:
        tip = tip._replace(y=rect.y - 34)
    tip = tip._replace(x=max(area.x, min(tip.x, area.right - tip.width)))
    canvas.box(tip, palette.CREAM, 8)
    canvas.text(name, tip, 13, palette.INK, align="centre")


def _is_round(widget: Widget) -> bool:
    return isinstance(widget, Button) and widget.style == "round"


def _takers(widgets: Sequence[Widget]) -> list[Widget]:
    return [widget for widget in widgets if widget.name is not None]


def _reluctance(widget: Widget) -> int:
    if isinstance(widget, TextField):
        return 0
    return 1 if isinstance(widget, Button) and widget.style == "primary" else 2


def _apart(a: Rect, b: Rect) -> float:
    return abs(a.centre[0] - b.centre[0]) + abs(a.centre[1] - b.centre[1])
