"""Everything that can happen in a game. A log of these is the only truth about it."""

import re
from datetime import date
from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct

from golf_core.board import Board
from golf_core.course import Course
from golf_core.errors import BadInput, Malformed
from golf_core.json_text import read_json
from golf_core.position import Move

MAX_EVENTS = 100_000

_Count = Annotated[int, Meta(ge=0, le=MAX_EVENTS)]


class _Event(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """`seq` is the place in the log, from 0; `ms` is the time since the game began."""

    seq: Annotated[int, Meta(ge=0)]
    # The bound keeps it exact in a browser.
    ms: Annotated[int, Meta(ge=0, lt=2**53)] = 0


class Started(_Event, frozen=True, kw_only=True, tag="start"):
    """`began` is the player's local date; a share code does not carry it."""

    id: str
    began: date | None
    practice: bool
    course: Course

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[0-9A-Za-z-]{1,64}", self.id):
            raise BadInput(Malformed.GAME_ID)


class Played(_Event, frozen=True, kw_only=True, tag="play"):
    card: Annotated[str, Meta(pattern=r"\A[A2-9TJQK][CDHS]\Z")]


class Drew(_Event, frozen=True, kw_only=True, tag="draw"):
    pass


class Undid(_Event, frozen=True, kw_only=True, tag="undo"):
    pass


class Redid(_Event, frozen=True, kw_only=True, tag="redo"):
    pass


class Restarted(_Event, frozen=True, kw_only=True, tag="restart"):
    """Undoes the whole hole. It is one press, so it counts as one undo."""


class Hinted(_Event, frozen=True, kw_only=True, tag="hint"):
    """`best` is the fewest strokes still possible, which only a second press tells."""

    move: Move | None = None
    best: Annotated[int, Meta(ge=-16, le=35)] | None = None


class NextHole(_Event, frozen=True, kw_only=True, tag="next-hole"):
    deal: int | None
    board: Board


class Counted(_Event, frozen=True, kw_only=True, tag="count"):
    """Undos and hints of which only the number is known, as in a share code."""

    undos: _Count
    hints: _Count


Event: TypeAlias = Started | Played | Drew | Undid | Redid | Restarted | Hinted | NextHole | Counted

_decoder: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)


def encode_event(event: Event) -> bytes:
    """One line of JSON, as in a replay file."""
    return msgspec.json.encode(event)


def decode_event(line: bytes | str) -> Event:
    return read_json(_decoder, Malformed.BAD_EVENT, line)
