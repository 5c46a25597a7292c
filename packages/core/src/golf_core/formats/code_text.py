"""How a share code is spelt: GOLF, the version, a hyphen, the bits in base 32, and a CRC-32."""

from zlib import crc32

from golf_core.errors import BadInput, Malformed

VERSION = 1
PREFIX = f"GOLF{VERSION}-"
# Crockford's alphabet: without I, L, O and U, nothing in it looks like anything else.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
MAX_LETTERS = 400
_CHECKSUM_LETTERS = 7
_AS_DIGITS = str.maketrans(ALPHABET, "0123456789abcdefghijklmnopqrstuv")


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
    return PREFIX + body + _letters(f"{_checksum(body):035b}")


def is_sound(letters: str) -> bool:
    """Whether the letters after the prefix, all from the alphabet, end with their checksum."""
    body, checksum = letters[:-_CHECKSUM_LETTERS], letters[-_CHECKSUM_LETTERS:]
    return bool(body) and _number(checksum) == _checksum(body)


def is_code(text: str) -> bool:
    """Whether it is a sound code in its canonical spelling."""
    letters = text.removeprefix(PREFIX)
    return letters != text and not letters.strip(ALPHABET) and is_sound(letters)


def bits_of(code: str) -> Bits:
    """What a sound code holds."""
    body = code[len(PREFIX) : -_CHECKSUM_LETTERS]
    return Bits(f"{_number(body):0{5 * len(body)}b}")


def _letters(digits: str) -> str:
    fives = (digits[i : i + 5].ljust(5, "0") for i in range(0, len(digits), 5))
    return "".join(ALPHABET[int(five, 2)] for five in fives)


def _number(letters: str) -> int:
    return int(letters.translate(_AS_DIGITS), 32)


def _checksum(body: str) -> int:
    """32 bits, and three zeros to fill seven letters."""
    return crc32((PREFIX + body).encode()) << 3
