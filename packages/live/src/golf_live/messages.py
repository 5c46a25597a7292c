"""What publishers, spectators and the server say to each other, as JSON text."""

from collections.abc import Callable
from enum import IntEnum, StrEnum
from functools import partial
from typing import Annotated, Literal, TypeAlias, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.json import Decoder

from golf_core import MAX_EVENTS, MAX_NAME, Cause, Event, View, clean_name
from golf_core.json_text import read_json

MAX_NICKNAME = MAX_NAME
# Events in one message. With the limit on messages, it bounds the work that one publisher causes.
MAX_BATCH = 100

_GameNumber = Annotated[int, Meta(ge=1, le=10**12)]
_Seq = Annotated[int, Meta(ge=0, le=MAX_EVENTS)]
_Message = TypeVar("_Message")


class LiveTrouble(Cause):
    BAD_MESSAGE = "the message cannot be read ({detail})"
    OUT_OF_TURN = "a publisher says hello once, then begins a game, then sends its events"
    BAD_SECRET = "a link's secret is 64 lower-case hexadecimal digits"
    SERVER_FULL = "the server is full; try again in a while"
    SERVER_UNREACHABLE = "the server cannot be reached ({detail})"
    SERVER_REFUSED = "the server refused the game ({detail})"
    BROKER_DOWN = "the server cannot reach its broker"
    LINK_REPLACED = "this link is now live from another window"


class Close(IntEnum):
    """Why the server ended a connection."""

    DONE = 1000
    TOO_BIG = 1009
    TRY_LATER = 1013
    REFUSED = 4400
    NOT_A_LINK = 4404
    REPLACED = 4409
    TOO_FAST = 4429


class Player(StrEnum):
    LIVE = "live"
    AWAY = "away"
    UNKNOWN = "unknown"  # the link has no game here, or not yet


class _Versioned(Struct, frozen=True, kw_only=True):
    v: Literal[1] = 1


class Hello(_Versioned, frozen=True, tag="hello"):
    secret: str
    nickname: str = ""
    site: Annotated[str, Meta(max_length=500)] = ""  # the static site that the player is on

    def __repr__(self) -> str:
        return f"Hello(nickname={self.nickname!r})"  # the secret stays out of every log


class Begin(_Versioned, frozen=True, tag="begin"):
    """A game's whole log follows. No view of it goes out before the event `seq` is in."""

    game: _GameNumber
    seq: _Seq


class Events(_Versioned, frozen=True, tag="events"):
    events: Annotated[tuple[Event, ...], Meta(max_length=MAX_BATCH)]


class Probe(_Versioned, frozen=True, tag="probe"):
    """Asks for a `Standing`. A page cannot see pings, so this is how it knows a dead line."""


class Goodbye(_Versioned, frozen=True, tag="goodbye"):
    """The server answers by closing with 1000, once it has passed on every event."""

    ended: bool = False  # the broadcast is over, and spectators need not wait


class Standing(_Versioned, frozen=True, tag="standing"):
    """To the publisher. `game` is the number that spectators see, which may be above its own."""

    game: int
    on_air: bool
    watching: int
    public_url: str | None
    link: str = ""  # at the public address, or else at the one that the publisher used
    reach: str = ""


class AskHistory(_Versioned, frozen=True, tag="history"):
    game: _GameNumber
    before: _Seq


class ViewFrame(_Versioned, frozen=True, tag="view"):
    game: int
    seq: int
    view: View
    holes: tuple[int, ...] | UnsetType = UNSET  # in a round, the `seq` at which each has begun


class StatusFrame(_Versioned, frozen=True, tag="status"):
    player: Player
    nickname: str
    watching: int
    ended: bool = False
    site: str = ""


class HistoryFrame(_Versioned, frozen=True, tag="history"):
    game: int
    first: int
    views: tuple[View, ...]


FromPublisher: TypeAlias = Hello | Begin | Events | Probe | Goodbye
ToSpectator: TypeAlias = ViewFrame | StatusFrame | HistoryFrame


def plain_nickname(typed: str) -> str:
    """One short line with nothing invisible in it. Pages show it as text."""
    return clean_name(typed)


def _reader(decoder: Decoder[_Message]) -> Callable[[bytes | str], _Message]:
    return partial(read_json, decoder, LiveTrouble.BAD_MESSAGE)


# One reader for each direction. They raise nothing but `GolfError`.
read_from_publisher: Callable[[bytes | str], FromPublisher] = _reader(Decoder(FromPublisher))
read_to_publisher = _reader(Decoder(Standing))
read_from_spectator = _reader(Decoder(AskHistory))
read_to_spectator: Callable[[bytes | str], ToSpectator] = _reader(Decoder(ToSpectator))
