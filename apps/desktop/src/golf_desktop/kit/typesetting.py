"""Turns text into the characters that the fonts draw for it."""

import re
from itertools import groupby

from golf_core.formats.names import signs_of
from golf_desktop.font import FIRST_EMOJI, bare, emoji_characters

_HYPHEN_FOR_MINUS = re.compile(r"(?<![^\s(])-(?=\d)")
_MAYBE_EMOJI = re.compile(
    "[\u200d-\u2bff\u3030\u303d\u3297\u3299\ufe0e\ufe0f\U0001f000-\U000fffff]"
)
_UNKNOWN_EMOJI = "◇"


def with_true_minus(text: str) -> str:
    return _HYPHEN_FOR_MINUS.sub("−", text)


def runs(text: str) -> list[tuple[bool, str]]:
    """Stretches of characters, each with whether it is for the emoji font."""
    text = with_true_minus(text)
    if not _MAYBE_EMOJI.search(text):
        return [(False, text)]
    characters = "".join(map(_characters, signs_of(text)))
    stretches = groupby(characters, key=lambda character: ord(character) >= FIRST_EMOJI)
    return [(is_emoji, "".join(stretch)) for is_emoji, stretch in stretches]


def _characters(sign: str) -> str:
    """An emoji that is newer than the font shows as its parts, or else as a diamond."""
    known, sign = emoji_characters(), bare(sign)
    if sign in known:
        return known[sign]
    parts = (part for part in sign if part != "\u200d" and not "\U000e0000" <= part <= "\U000e007f")
    return "".join(
        known.get(part, part if part < "\U0001f000" else _UNKNOWN_EMOJI) for part in parts
    )
