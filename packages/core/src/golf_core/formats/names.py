"""The one rule for a nickname or a friend's name."""

import re
import unicodedata

MAX_NAME = 24

_EMOJI = "\u2190-\u2bff\U0001f000-\U0001faff"
# Invisible characters that are part of what is seen: in the flag of Wales, in 👩‍💻, in Persian.
_NEEDED = re.compile(
    "\U0001f3f4[\U000e0061-\U000e007a]{5}\U000e007f"
    f"|(?<=[{_EMOJI}\ufe0f])\u200d(?=[{_EMOJI}])"
    "|(?<=[\u0620-\u06ff\u0900-\u0dff])[\u200c\u200d](?=[\u0620-\u06ff\u0900-\u0dff])"
)
# Unicode calls these letters or symbols, but they show as nothing, or as a box.
_BLANKS = "\u034f\u115f\u1160\u2800\u3164\uffa0\ufffc\ufffd\ufffe\uffff"
# One sign as a reader sees it: a flag, or a character with its marks, skin tone and joined parts.
_SIGN = re.compile(
    "[\U0001f1e6-\U0001f1ff]{2}"
    "|.(?:[\u0300-\u036f\u20e3\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0061-\U000e007f]"
    "|[\u200c\u200d].)*"
)


def clean_name(text: str, limit: int = MAX_NAME) -> str:
    """One line of at most `limit` characters, with nothing hidden in it. It may be empty."""
    text = text[: 20 * limit]
    needed = {i for match in _NEEDED.finditer(text) for i in range(*match.span())}
    seen = "".join(letter for i, letter in enumerate(text) if i in needed or _shows(letter))
    name = " ".join(unicodedata.normalize("NFC", seen).split())
    ends = [sign.end() for sign in _SIGN.finditer(name) if sign.end() <= limit]
    return name[: max(ends, default=0)].rstrip()


def signs_of(text: str) -> list[str]:
    """One line of text, cut where a reader would: an emoji of several characters stays whole."""
    return _SIGN.findall(text)


def _shows(letter: str) -> bool:
    # Not `isprintable`, which refuses every emoji that is newer than this Python.
    hidden = unicodedata.category(letter) in ("Cc", "Cf", "Cs") or letter in _BLANKS
    return letter.isspace() or not hidden
