"""Turns a file's bytes into text, however a person's editor or shell saved it."""

import codecs
import re

from golf_core.errors import BadInput, Malformed

MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 2**20

# UTF-32's marks begin with UTF-16's, so they go first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode_text(content: bytes | str) -> str:
    """Text with plain line ends, and without byte-order or end-of-file marks."""
    if len(content) > MAX_BYTES:
        raise BadInput(Malformed.TOO_LARGE, megabytes=MAX_MEGABYTES)
    text = content if isinstance(content, str) else _decode(content)
    return re.sub(r"\r\r?\n|\r", "\n", text.replace("\ufeff", "").rstrip("\x1a"))


def _decode(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, errors="replace")
    even, odd = content[0:400:2], content[1:400:2]
    if odd.count(0) > len(odd) / 2:
        return content.decode("utf-16-le", errors="replace")
    if even.count(0) > len(even) / 2:
        return content.decode("utf-16-be", errors="replace")
    for encoding in ("utf-8", "cp949"):
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    return content.decode("cp1252", errors="replace")
