"""How a share code is spelt: GOLF, the version, a hyphen, the bits in base 32, and a CRC-32."""

import re
from collections.abc import Iterator
from itertools import accumulate, islice
from zlib import crc32

from golf_core.errors import BadInput, Malformed

_VERSION = 1
_PREFIX = f"GOLF{_VERSION}-"
# Crockford's alphabet: without I, L, O and U, nothing in it looks like anything else.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_CHECKSUM_LETTERS = 7
# Mail and chat programs break a long code over lines, so the words after it may belong to it.
_CODE = re.compile(r"GOLF([1-9]\d{0,5})-(?=([0-9A-Z][-0-9A-Z\s]{0,999}))", re.IGNORECASE | re.ASCII)
_MAX_CANDIDATES = 20


class Bits:
    """Numbers of fixed widths, one after another."""

    def __init__(self, digits: str = "") -> None:
        self.digits = digits

    def write(self, number: int, width: int) -> None:
        self.digits += f"{number:0{width}b}"

    def read(self, width: int) -> int:
        field, self.digits = self.digits[:width], self.digits[width:]
        if len(field) < width:
            raise BadInput(Malformed.CODE_DAMAGED)
        return int(field, 2)

    def check_used_up(self) -> None:
        if len(self.digits) >= 5 or "1" in self.digits:
            raise BadInput(Malformed.CODE_DAMAGED)


def spell(bits: Bits) -> str:
    body = _letters(bits.digits)
    return _PREFIX + body + _checksum(body)


def find_bits(text: str) -> Bits:
    """The bits of the first sound code in a message or link."""
    candidates = list(islice(_CODE.finditer(text), _MAX_CANDIDATES))
    for candidate in candidates:
        for body in _sound_bodies(candidate):
            return Bits("".join(f"{_ALPHABET.index(letter):05b}" for letter in body))
    if not candidates:
        raise BadInput(Malformed.NO_CODE)
    raise _fault(max(candidates, key=lambda candidate: len(candidate[2].split()[0])))


def _sound_bodies(candidate: re.Match[str]) -> Iterator[str]:
    if int(candidate[1]) != _VERSION:
        return
    for letters in accumulate(candidate[2].upper().replace("-", "").split()):
        body, checksum = letters[:-_CHECKSUM_LETTERS], letters[-_CHECKSUM_LETTERS:]
        if checksum == _checksum(body) and set(body) <= set(_ALPHABET):
            yield body


def _fault(candidate: re.Match[str]) -> BadInput:
    if int(candidate[1]) > _VERSION:
        return BadInput(Malformed.TOO_NEW, version=int(candidate[1]))
    for place, letter in enumerate(candidate[2].split()[0], start=len(_PREFIX) + 1):
        if letter.upper() not in _ALPHABET + "-":
            return BadInput(Malformed.CODE_CHARACTER, text=letter).at(character=place)
    return BadInput(Malformed.CODE_CHECKSUM)


def _letters(digits: str) -> str:
    fives = (digits[i : i + 5].ljust(5, "0") for i in range(0, len(digits), 5))
    return "".join(_ALPHABET[int(five, 2)] for five in fives)


def _checksum(body: str) -> str:
    return _letters(f"{crc32((_PREFIX + body).encode()):032b}")
