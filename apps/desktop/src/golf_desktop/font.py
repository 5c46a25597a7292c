"""The bundled fonts, so that Korean and emoji show on any system. Two scripts cut them."""

import re
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).with_name("fonts")
_TONES_AND_STYLES = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")

EMOJI_FONT = _FOLDER / "NotoEmoji.ttf"
EMOJI_LIST = _FOLDER / "emoji.txt"
FIRST_EMOJI = 0xF0000  # The font has the list's emoji at private characters, from this one on.


def font_path(bold: bool) -> Path:
    weight = "Bold" if bold else "Regular"
    return _FOLDER / f"NotoSansCJKkr-{weight}.otf"


def bare(sign: str) -> str:
    return _TONES_AND_STYLES.sub("", sign)


@cache
def emoji_characters() -> dict[str, str]:
    """The emoji font's character for each bare emoji."""
    listed = EMOJI_LIST.read_text(encoding="utf-8").split()
    return {emoji: chr(FIRST_EMOJI + line) for line, emoji in enumerate(listed)}
