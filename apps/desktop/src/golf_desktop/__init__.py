"""The game in a window. Importing this does not yet import arcade."""

from golf_desktop.launch import WindowTrouble, run
from golf_desktop.services import Services

__all__ = ["Services", "WindowTrouble", "run"]
