"""The system's clipboard, with pyglet's faults on X11 worked round."""

import sys

import arcade


class _Utf8Text(str):
    """Pyglet hands another program `len(text)` bytes, which would cut Korean short."""

    def __len__(self) -> int:
        return len(self.encode())


def write(window: arcade.Window, text: str) -> None:
    on_x11 = sys.platform not in ("win32", "darwin")
    window.set_clipboard_text(_Utf8Text(text) if on_x11 else text)


def read(window: arcade.Window) -> str:
    try:
        return "".join(window.get_clipboard_text() or "")
    except UnicodeError:
        return ""
