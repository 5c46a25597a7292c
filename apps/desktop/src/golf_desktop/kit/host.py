"""What the game asks of the window that it is in. Tests hand it one that needs no display."""

from collections.abc import Callable
from typing import Protocol

from golf_desktop.kit.rect import Rect


class Host(Protocol):
    @property
    def area(self) -> Rect:
        """The window, in points."""

    def soon(self, action: Callable[[], object]) -> None:
        """From any thread: does `action` on the window's own, and then redraws."""

    def refresh(self) -> None:
        """Anything may have changed: lay out again, and draw."""

    def set_caption(self, caption: str) -> None: ...

    def fill_screen(self, full: bool) -> None: ...

    def copy(self, text: str) -> None:
        """Puts `text` on the clipboard."""

    def paste(self) -> str:
        """The text on the clipboard."""
