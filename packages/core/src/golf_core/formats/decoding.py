"""Turns a file's bytes into text, however a person's editor or shell saved it."""

from io import BytesIO
from math import inf
from typing import BinaryIO

from golf_core.errors import BadInput, Malformed
from golf_core.formats.archive import ZIP_MARK, check_file_count, unzipped

MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 2**20
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp949", "cp1252"]


def decode_text(content: bytes | str) -> str:
    """Text with plain line ends, and no zeros or byte-order marks. A zip gives its texts."""
    if isinstance(content, bytes) and content.startswith(ZIP_MARK):
        check_file_count(content)
        text = text_in_zip(BytesIO(content))
    else:
        _check_size(len(content))
        text = content if isinstance(content, str) else _decoded(content)
    for odd, plain in (("\ufeff", ""), ("\0", ""), ("\r\r\n", "\n"), ("\r\n", "\n"), ("\r", "\n")):
        text = text.replace(odd, plain)
    return text.rstrip("\x1a")


def text_in_zip(file: BinaryIO) -> str:
    """Its pictures and videos are never read, so they may be of any size."""
    texts = unzipped(file, MAX_BYTES)
    _check_size(sum(map(len, texts)))
    return "\n".join(map(_decoded, texts))


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadInput(Malformed.TOO_LARGE, megabytes=MAX_MEGABYTES)


def _decoded(content: bytes) -> str:
    # Imported here, since most runs of the game read no file.
    from charset_normalizer import from_bytes

    readings = from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False
    )
    if not readings:
        raise BadInput(Malformed.NOT_TEXT)
    # They come best first, but the game writes UTF-8, and a name like Kim님 ranks it below cp1252.
    return str(min(readings, key=lambda reading: reading.encoding != "utf_8"))
