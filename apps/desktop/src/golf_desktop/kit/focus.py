"""Which widget the keyboard is on, and where Tab and the arrows take it."""

from collections.abc import Sequence

from golf_desktop.kit.field import TextField
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.widgets import Button, Widget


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


def _takers(widgets: Sequence[Widget]) -> list[Widget]:
    return [widget for widget in widgets if widget.name is not None]


def _reluctance(widget: Widget) -> int:
    if isinstance(widget, TextField):
        return 0
    return 1 if isinstance(widget, Button) and widget.style == "primary" else 2


def _apart(a: Rect, b: Rect) -> float:
    return abs(a.centre[0] - b.centre[0]) + abs(a.centre[1] - b.centre[1])
