"""Screens are designed for two shapes of window, and zoomed to fit any other."""

WIDE = 900, 590  # the least room, in points, that a wide screen is given
PORTRAIT = 430, 700


def zoom_for(width: float, height: float) -> float:
    """Pixels to a point. A large window gets more room as well as larger writing."""
    across, down = PORTRAIT if width < height else WIDE
    fit = min(width / across, height / down)
    return min(fit, float(fit**0.7))
