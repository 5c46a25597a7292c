"""The player's watch link: its secret, and how many games it has shown. Only they may read it."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from golf_core import Cause, GolfError, decode_text
from golf_storage.files import read_file, write_file
from golf_storage.folder import data_folder


class LinkTrouble(Cause):
    LINK_DAMAGED = "your watch link could not be read, so you have a new one; the file is {path}"
    LINK_UNAVAILABLE = "{path} is out of reach, so this link lasts only until the game closes"


class Link(Struct, frozen=True, kw_only=True):
    version: Literal[1] = 1
    secret: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
    games: Annotated[int, Meta(ge=0, lt=10**11)] = 0

    def __repr__(self) -> str:
        return f"Link(games={self.games})"  # the secret stays out of every log


def load_link(notify: Callable[[GolfError], object]) -> Link:
    """The kept link, or a new one. Never raises: what is wrong goes to `notify`."""
    try:
        return _read() if _path().exists() and _path().stat().st_size else renew_link(notify)
    except ValueError:
        aside = _path().with_name(f"link-damaged-{secrets.token_hex(4)}.json")
        with suppress(OSError):
            _path().rename(aside)
            notify(GolfError(LinkTrouble.LINK_DAMAGED, path=aside))
            return renew_link(notify)
    except (GolfError, OSError):
        pass
    notify(GolfError(LinkTrouble.LINK_UNAVAILABLE, path=_path()))
    return _new()


def renew_link(notify: Callable[[GolfError], object]) -> Link:
    """From now on, whoever has the old link sees no more games."""
    link = _new()
    try:
        _write(link)
    except (GolfError, OSError):
        notify(GolfError(LinkTrouble.LINK_UNAVAILABLE, path=_path()))
    return link


def keep_count(link: Link, games: int) -> None:
    """A failure is let pass: while it has the last game, the server corrects a low count."""
    with suppress(GolfError, OSError, ValueError):
        kept = _read()
        if kept.secret == link.secret and games > kept.games:
            _write(Link(secret=link.secret, games=games))


def _new() -> Link:
    return Link(secret=secrets.token_hex(32))


def _path() -> Path:
    return data_folder() / "link.json"


def _read() -> Link:
    """Raises `ValueError` if the file is damaged."""
    try:
        return msgspec.json.decode(decode_text(read_file(_path())), type=Link)
    except RecursionError:
        raise ValueError from None


def _write(link: Link) -> None:
    path = _path()
    path.parent.mkdir(parents=True, exist_ok=True)
    # The new content takes the mode of the file that it replaces.
    path.touch()
    path.chmod(0o600)
    write_file(path, msgspec.json.encode(link) + b"\n")
