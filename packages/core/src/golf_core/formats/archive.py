"""A phone exports a chat as a zip, with the text beside any pictures."""

import zlib
from typing import BinaryIO

from golf_core.errors import BadInput, Malformed

ZIP_MARK = b"PK\x03\x04"
MAX_FILES = 30_000
MAX_TEXT_FILES = 100
_LISTING_MARK = b"PK\x01\x02"


def check_file_count(content: bytes) -> None:
    """Opening a zip lists all its files, which takes ten times the memory of the listing."""
    if content.count(_LISTING_MARK) > MAX_FILES:
        raise BadInput(Malformed.BAD_ZIP)


def unzipped(file: BinaryIO, limit: int) -> list[bytes]:
    """The .txt and .csv files. It stops one byte past `limit`, whatever the archive claims."""
    from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

    texts: list[bytes] = []
    try:
        archive = ZipFile(file)
        for member in archive.infolist():
            name = member.filename.lower()
            # A Mac adds a binary file of the same name for each one that it zips.
            if name.endswith((".txt", ".csv")) and not name.startswith("__macosx/") and limit >= 0:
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
