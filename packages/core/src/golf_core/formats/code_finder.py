"""Finds share codes in text that mail, chat apps and keyboards have had their way with.

Whatever stands between a code's letters is passed over, and the checksum says where it ends. No
stretch of text is tried for more than one code, so the cost is linear.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from urllib.parse import unquote

from msgspec import Struct

from golf_core.errors import BadInput, Malformed
from golf_core.formats.code_text import ALPHABET, MAX_LETTERS, PREFIX, VERSION, is_sound
from golf_core.formats.scanning import scan

MAX_CODES = 10_000
_MAX_TRIES = 20
_LOOK_ALIKES = str.maketrans("OIL", "011")


def _any_of(letters: str) -> str:
    """In either case, full-width or percent-encoded."""
    plain = sorted({*letters, *letters.lower()})
    wide = [chr(ord(letter) + 0xFEE0) for letter in plain]
    escapes = [f"%{ord(letter):02X}" for letter in plain]
    return f"(?:[{''.join(plain + wide)}]|{'|'.join(escapes)})"


# The patterns are compiled at first use, to keep start-up quick.
_LETTER = "(?:[0-9A-Za-z０-９Ａ-Ｚａ-ｚ]|%(?:3[0-9]|[46][1-9A-Fa-f]|[57][0-9Aa]))"
_ESCAPE = "(?:%(?:25)?|=)[0-9A-Fa-f]{2}|&#?[0-9A-Za-z]{2,6};|<w?br ?/?>"
_FILLER = rf"(?:(?!{_LETTER})(?:{_ESCAPE}|[\s\S]))"
_BREAK = f"{_FILLER}{{0,16}}"
_DASH = (
    "(?:[-\xad\u058a\u05be\u1806\u2010-\u2015\u2043\u2212\u2500\u2e3a\u2e3b\u30fc\u3161\ufe58\ufe63"
    "\uff0d\uff70]|[%=](?:25)?2[Dd]|[%=][Ee]2[%=]8[08][%=]9[0-5]|&#45;|&[nm]dash;)"
)
_VERSION = f"({_any_of('123456789IL')}[0-9]{{0,5}})"
START = (
    _BREAK.join([_any_of("G"), _any_of("O0"), _any_of("LI1"), _any_of("F"), _VERSION])
    + f"{_BREAK}?{_DASH}"
)
PIECE = f"{_FILLER}{{0,100}}({_LETTER}{{1,{MAX_LETTERS}}})"
# Tells a damaged code from talk of "golf 1-on-1".
LIKE_A_CODE = r"GOLF[0-9]+-[0-9A-Z]|[\s\S]{0,30}?(?=[A-Za-z]{0,15}[0-9])[0-9A-Za-z]{16}"


class Sighting(Struct, frozen=True):
    """Where a code stands in a text, and either its canonical spelling or what is wrong with it."""

    start: int
    end: int
    code: str | BadInput


def sightings(text: str) -> Iterator[Sighting]:
    """Raises `BadInput` past `MAX_CODES`, before any is tried."""
    starts = list(islice(scan(START, text), MAX_CODES + 1))
    if len(starts) > MAX_CODES:
        raise BadInput(Malformed.TOO_MANY_CODES, limit=MAX_CODES)
    limits = [*(start.start() for start in starts[1:]), len(text)]
    for start, limit in zip(starts, limits, strict=False):
        if sighting := _sound(start, limit) or _damaged(start, limit):
            yield sighting


def first_code(text: str) -> tuple[str, int]:
    """The first sound code, and where it ends. Raises `BadInput`."""
    fault, longest = BadInput(Malformed.NO_CODE), 0
    for sighting in islice(sightings(text), _MAX_TRIES):
        if isinstance(sighting.code, str):
            return sighting.code, sighting.end
        if sighting.end - sighting.start > longest:
            fault, longest = sighting.code, sighting.end - sighting.start
    raise fault


def _sound(start: re.Match[str], limit: int) -> Sighting | None:
    if int(_plain(start[1])) != VERSION:
        return None
    letters, place, pieces = "", start.end(), re.compile(PIECE)
    while len(letters) < MAX_LETTERS and (piece := pieces.match(start.string, place, limit)):
        letters, place = letters + _plain(piece[1]), piece.end()
        if "U" in letters:
            break
        if is_sound(letters):
            return Sighting(start.start(), place, PREFIX + letters)
    return None


def _damaged(start: re.Match[str], limit: int) -> Sighting | None:
    piece = re.compile(PIECE).match(start.string, start.end(), limit)
    is_nickname = start.string.endswith("by=", 0, start.start())
    if (
        piece is None
        or is_nickname
        or not re.compile(LIKE_A_CODE).match(start.string, start.start(), limit)
    ):
        return None
    return Sighting(start.start(), piece.end(), _fault(int(_plain(start[1])), _plain(piece[1])))


def _fault(version: int, letters: str) -> BadInput:
    if version > VERSION:
        return BadInput(Malformed.TOO_NEW, version=version)
    for place, letter in enumerate(letters, start=len(PREFIX) + 1):
        if letter not in ALPHABET:
            return BadInput(Malformed.CODE_CHARACTER, text=letter).at(character=place)
    return BadInput(Malformed.CODE_CHECKSUM)


def _plain(letters: str) -> str:
    return unicodedata.normalize("NFKC", unquote(letters)).upper().translate(_LOOK_ALIKES)
