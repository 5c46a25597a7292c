"""Screens are designed for two shapes of window, and zoomed to fit any other."""

from golf_desktop.kit.rect import Rect

WIDE = 900, 590  # the least room, in points, that a wide screen is given
PORTRAIT = 430, 700


def area_of(width: float, height: float) -> Rect:
    """A window of this size, in points."""
    zoom = zoom_for(width, height)
    return Rect(0, 0, width / zoom, height / zoom)


def zoom_for(width: float, height: float) -> float:
    """Pixels to a point. A large window gets more room as well as larger writing."""
    across, down = PORTRAIT if width < height else WIDE
    fit = min(width / across, height / down)
    return min(fit, float(fit**0.7))
