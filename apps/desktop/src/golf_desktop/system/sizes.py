"""How large the window opens."""

import sys

import pyglet

USUAL = 1200, 780
SMALLEST = 320, 320


def fitted(size: tuple[int, int]) -> tuple[int, int]:
    """A small laptop's screen must hold the whole window, with its title bar and the task bar."""
    screen = pyglet.display.get_display().get_default_screen()
    scale = screen.get_scale() if sys.platform != "darwin" else 1  # macOS speaks in points
    share = min(1, screen.width / scale / size[0], (screen.height / scale - 90) / size[1])
    return max(SMALLEST[0], round(size[0] * share)), max(SMALLEST[1], round(size[1] * share))
