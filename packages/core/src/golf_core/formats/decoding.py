"""Turns a file's bytes into text, however a person's editor or shell saved it."""

import codecs
import re
from contextlib import suppress

from golf_core.errors import BadInput, Malformed
from golf_core.formats.archive import ZIP_MARK, unzipped

MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 2**20

# UTF-32's marks begin with UTF-16's, so they go first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Much cp1252 is valid cp949 too, where "Ángel" is a rare syllable and "gel". These are the pairs
# of bytes that Western words give: Án, Šá, the çã of Conceição, and the same in capitals.
_WESTERN_PAIR = re.compile(
    rb"[\x8a\x91-\x93\xa0\xa1\xbf-\xff][A-Za-z]|[\x8a\xca-\xde][\xe0-\xff](?=[a-z])"
    rb"|(?<=[A-Za-z])[\xdf-\xff]{2}|(?<=[A-Z]{2})[\xc0-\xde]{2}(?=[A-Z])"
)


def decode_text(content: bytes | str) -> str:
    """Text with plain line ends and no byte-order or end-of-file marks. A zip gives its texts."""
    _check_size(len(content))
    if isinstance(content, str):
        text = content
    else:
        files = unzipped(content, MAX_BYTES) if content.startswith(ZIP_MARK) else [content]
        _check_size(sum(map(len, files)))
        text = "\n".join(map(_decode, files))
    text = text.replace("\ufeff", "").rstrip("\x1a")
    for line_end in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(line_end, "\n")
    return text


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadInput(Malformed.TOO_LARGE, megabytes=MAX_MEGABYTES)


def _decode(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, errors="replace")
    # UTF-16 with no mark: even Korean has spaces and digits, each with a zero byte on one side.
    even, odd = content[0:400:2].count(0), content[1:400:2].count(0)
    if abs(even - odd) > len(content[:400]) / 16:
        return content.decode("utf-16-le" if odd > even else "utf-16-be", errors="replace")
    with suppress(UnicodeDecodeError):
        return content.decode("utf-8")
    text = content.decode("utf-8", errors="replace")
    if _is_sound_enough(text):
        return text
    text = content.decode("cp949", errors="replace")
    if _is_sound_enough(text) and not _WESTERN_PAIR.sub(b"", content).isascii():
        return text
    return content.decode("cp1252", errors="replace")


def _is_sound_enough(text: str) -> bool:
    """A file cut in the middle of a letter is still in its encoding."""
    lost = text[:-1].count("\ufffd")
    foreign = len(text) - len(text.encode("ascii", errors="ignore"))
    return lost * 10 <= foreign - lost and (foreign > 1 or "\ufffd" not in text)
