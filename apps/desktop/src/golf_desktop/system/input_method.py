"""On Windows the Korean input method swallows letter keys, so it is on only in a text field."""

import ctypes
import sys

import arcade

_DETACHED, _DEFAULT_CONTEXT = 0, 0x10


def allow_input_method(window: arcade.Window, allowed: bool) -> None:
    if sys.platform == "win32":
        flags = _DEFAULT_CONTEXT if allowed else _DETACHED
        for handle in (window._hwnd, window._view_hwnd):
            ctypes.windll.imm32.ImmAssociateContextEx(ctypes.c_void_p(handle), None, flags)
