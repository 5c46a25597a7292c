"""The `.golf` file: a header line, then the whole log, one event to a line."""

import re
from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import islice
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.json import Decoder

from golf_core.errors import BadInput, GolfError, Illegal, Malformed
from golf_core.events import MAX_EVENTS, Event, decode_event, encode_event
from golf_core.formats.decoding import decode_text
from golf_core.game import Game
from golf_core.json_text import read_json

_VERSION = 1
_LINE = re.compile(r"\S.*")


class _Signature(Struct):
    """The part of the header that every version will keep."""

    format: Literal["golf-replay"]
    version: Annotated[int, Meta(ge=1)]


class _Header(_Signature):
    """Without these two, a file cut between lines would pass for an unfinished game."""

    events: int
    checksum: str


def replay_file(events: Sequence[Event]) -> bytes:
    body = _body(events)
    header = _Header("golf-replay", _VERSION, len(events), _checksum(body))
    return msgspec.json.encode(header) + b"\n" + body


def read_replay(content: bytes | str) -> Game:
    """All or nothing: raises `BadInput`, naming the line and the cause."""
    text = decode_text(content)
    # The count and the checksum make it safe to pass over a title, a code fence or a footer.
    first, last = max(text.find("{"), 0), text.find("\n", text.rfind("{"))
    lines = list(
        islice(_LINE.finditer(text, first, last if last > 0 else len(text)), MAX_EVENTS + 2)
    )
    try:
        header = _read_header(lines[0][0].rstrip() if lines else "")
    except BadInput as error:
        raise error.at(line=1) from None
    if max(header.events, len(lines) - 1) > MAX_EVENTS:
        raise BadInput(Illegal.TOO_MANY_EVENTS, limit=MAX_EVENTS)
    game = None
    for line in lines[1:]:
        try:
            event = decode_event(line[0].rstrip())
            if game is None:
                game = Game([event])
            else:
                game.append(event)
        except GolfError as error:
            raise error.at(line=_line_number(line)) from None
    if game is None or len(lines) - 1 != header.events:
        miscount = BadInput(Malformed.EVENT_COUNT, expected=header.events, found=len(lines) - 1)
        raise miscount.at(line=_line_number(lines[-1]))
    # Taken over the events as we would write them, so spacing and line ends do not matter.
    if _checksum(_body(game.events)) != header.checksum:
        raise BadInput(Malformed.FILE_CHECKSUM).at(line=_line_number(lines[0]))
    return game


def _read_header(line: str) -> _Header:
    version = read_json(Decoder(_Signature), Malformed.NOT_A_REPLAY, line).version
    if version > _VERSION:
        raise BadInput(Malformed.TOO_NEW, version=version)
    return read_json(Decoder(_Header), Malformed.NOT_A_REPLAY, line)


def _line_number(line: re.Match[str]) -> int:
    return line.string.count("\n", 0, line.start()) + 1


def _body(events: Iterable[Event]) -> bytes:
    return b"".join(encode_event(event) + b"\n" for event in events)


def _checksum(body: bytes) -> str:
    return sha256(body).hexdigest()[:16]
