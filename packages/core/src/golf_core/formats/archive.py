"""A phone exports a chat as a zip, with the text beside any pictures."""

import zlib
from io import BytesIO

from golf_core.errors import BadInput, Malformed

ZIP_MARK = b"PK\x03\x04"
MAX_TEXT_FILES = 100


def unzipped(content: bytes, limit: int) -> list[bytes]:
    """The .txt and .csv files. It stops one byte past `limit`, whatever the archive claims."""
    from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

    texts: list[bytes] = []
    try:
        archive = ZipFile(BytesIO(content))
        for member in archive.infolist():
            if member.filename.lower().endswith((".txt", ".csv")) and limit >= 0:
                if len(texts) == MAX_TEXT_FILES or member.compress_type not in (
                    ZIP_STORED,
                    ZIP_DEFLATED,
                ):
                    raise BadZipFile
                texts.append(archive.open(member).read(limit + 1))
                limit -= len(texts[-1])
    except (BadZipFile, EOFError, OverflowError, RuntimeError, ValueError, zlib.error):
        raise BadInput(Malformed.BAD_ZIP) from None
    if not texts:
        raise BadInput(Malformed.BAD_ZIP)
    return texts
