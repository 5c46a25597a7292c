"""The system's clipboard, with pyglet's faults on X11 and Windows worked round."""

import sys

import arcade


class _Utf8Text(str):
    """Pyglet hands another program `len(text)` bytes, which would cut Korean short."""

    def __len__(self) -> int:
        return len(self.encode())


class _Utf16Text(str):
    """On Windows it copies `len(text)` 16-bit units, so each emoji would cost the code a letter."""

    def __len__(self) -> int:
        return len(self.encode("utf-16-le")) // 2


def write(window: arcade.Window, text: str) -> None:
    measured = {"win32": _Utf16Text, "darwin": str}.get(sys.platform, _Utf8Text)
    window.set_clipboard_text(measured(text))


def read(window: arcade.Window) -> str:
    try:
        return "".join(window.get_clipboard_text() or "")
    except UnicodeError:
        return ""
