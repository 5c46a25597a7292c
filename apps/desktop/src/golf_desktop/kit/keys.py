"""Telling keys apart, whatever the keyboard's mode."""

import sys

from arcade import key

ENTER = (key.ENTER, key.NUM_ENTER)
ARROWS = {key.LEFT: (-1, 0), key.RIGHT: (1, 0), key.UP: (0, -1), key.DOWN: (0, 1)}
COMMAND = key.MOD_CTRL | key.MOD_COMMAND

# In Hangul mode a letter key may arrive only as the text that it types.
HANGUL = {"ㅋ": key.Z, "ㅛ": key.Y, "ㅗ": key.H, "ㅡ": key.M, "ㅈ": key.W}

_FIRST_USER_KEY = 1 << 32
_TWINS = {getattr(key, f"NUM_{n}"): getattr(key, f"KEY_{n}") for n in range(10)} | {
    key.NUM_DIVIDE: key.SLASH
}
if sys.platform == "linux":
    _TWINS[23 * _FIRST_USER_KEY] = key.TAB  # With Shift, X11 gives Tab a symbol that pyglet lacks.


def meant(symbol: int | None, place: int | None) -> int | None:
    """The usual symbol for a key. `place` is what an American keyboard has where it lies.

    A digit goes by its place. A letter goes by what it is, and by its place if it is not Latin.
    """
    if symbol in _TWINS:
        twin: int = _TWINS[symbol]
        return twin
    if place is None or symbol == key.SLASH:  # Germany's is over the 7.
        return symbol
    return place if key.KEY_0 <= place <= key.KEY_9 or not is_known(symbol) else symbol


def whole_letters(text: str) -> tuple[str, str]:
    """Windows sends an emoji in two halves. Gives the text so far, and a half that must wait."""
    half = text[-1:] if "\ud800" <= text[-1:] <= "\udbff" else ""
    halves = text.removesuffix(half).encode("utf-16", "surrogatepass")
    return halves.decode("utf-16", "ignore"), half


def is_known(symbol: int | None) -> bool:
    """An input method hides which key was pressed behind None or one of pyglet's user keys."""
    return symbol is not None and symbol < _FIRST_USER_KEY


def is_shortcut(symbol: int, modifiers: int, letter: int) -> bool:
    return symbol == letter and bool(modifiers & COMMAND)


def is_paste(symbol: int, modifiers: int) -> bool:
    shift_insert = symbol == key.INSERT and bool(modifiers & key.MOD_SHIFT)
    return shift_insert or is_shortcut(symbol, modifiers, key.V)
