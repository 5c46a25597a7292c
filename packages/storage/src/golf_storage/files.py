"""Reads and writes the files that players name."""

import os
import secrets
from pathlib import Path

from golf_core import MAX_BYTES, BadInput, Cause, Game, GolfError, Malformed, read_code, read_game


class FileTrouble(Cause):
    NO_SUCH_FILE = "there is no such file"
    CANNOT_READ = "it cannot be read ({detail})"
    CANNOT_WRITE = "it cannot be saved ({detail})"


def read_file(path: Path) -> bytes:
    """Reads just past the size limit, so that the parser refuses a huge file at once."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise BadInput(FileTrouble.NO_SUCH_FILE) from None
    except (OSError, ValueError) as error:
        raise BadInput(FileTrouble.CANNOT_READ, detail=detail_of(error)) from None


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
    if is_file(source):
        return read_game(read_file(Path(source)))
    try:
        return read_code(source)
    except BadInput as error:
        looks_like_a_path = "://" not in source and Path(source).suffix[1:].isalpha()
        if error.cause is Malformed.NO_CODE and looks_like_a_path:
            raise BadInput(FileTrouble.NO_SUCH_FILE) from None
        raise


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
