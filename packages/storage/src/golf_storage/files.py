"""Reads and writes the files that players name."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO
from urllib.parse import urlsplit

from golf_core import MAX_BYTES, BadInput, Cause, Game, GolfError, read_game
from golf_core.formats.archive import ZIP_MARK
from golf_core.formats.code_finder import sightings
from golf_core.formats.decoding import text_in_zip


class FileTrouble(Cause):
    NO_SUCH_FILE = "there is no such file"
    CANNOT_READ = "it cannot be read ({detail})"
    CANNOT_WRITE = "it cannot be saved ({detail})"
    IS_THE_INPUT = "it is the file being read, and would be lost; write to another name"


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(file)
    except FileNotFoundError:
        raise BadInput(FileTrouble.NO_SUCH_FILE) from None
    except (OSError, ValueError) as error:
        raise BadInput(FileTrouble.CANNOT_READ, detail=detail_of(error)) from None


def read_stream(file: BinaryIO) -> bytes:
    """Reads just past the size limit, so that the parser refuses a huge file at once.

    A zip may be larger for its media, and then gives only its text.
    """
    content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES and content.startswith(ZIP_MARK) and file.seekable():
        return text_in_zip(file).encode()
    return content


def write_file(path: Path, content: bytes) -> None:
    """All or nothing: a failure leaves what was there before."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # a pipe or a device must not be replaced
        else:
            _replace(path.resolve(), content)
    except (OSError, ValueError) as error:
        raise GolfError(FileTrouble.CANNOT_WRITE, detail=detail_of(error)) from None


def open_source(source: str) -> Game:
    """The game in a replay file, a share code, a link, or a message that holds one."""
    return read_game(source_content(source))


def source_content(source: str) -> bytes | str:
    """The content of the file that `source` names, or else `source` itself, as pasted text."""
    if path := path_of(source):
        return read_file(path)
    one_name = "://" not in source.removeprefix("file://") and "\n" not in source.strip()
    if one_name and Path(source).suffix[1:].isalpha() and next(sightings(source), None) is None:
        raise BadInput(FileTrouble.NO_SUCH_FILE)
    return source


def path_of(source: str) -> Path | None:
    """The file that `source` names: as it stands, or as a file manager copies a name."""
    copied = source.strip().strip("\"'")
    if copied.startswith("file://"):
        from urllib.request import url2pathname

        with suppress(OSError, ValueError):
            copied = url2pathname(urlsplit(copied).path)
    elif copied.startswith("~/"):
        copied = os.path.expanduser(copied)  # noqa: PTH111
    return next((Path(name) for name in (source, copied) if is_file(name)), None)


def is_file(source: str) -> bool:
    # Unlike Path.exists, this takes a round's code, which is too long for a file name.
    return os.path.exists(source)  # noqa: PTH110


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".golf-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            if path.exists():
                draft.chmod(path.stat().st_mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def detail_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
