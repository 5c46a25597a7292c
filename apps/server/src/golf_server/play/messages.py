"""What a player's page asks on `/ws/play`, and what it hears back. Each request has one reply.

Binary frames are the pieces of an upload, which the next request takes.
"""

from datetime import date
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.json import Decoder

from golf_core import BadInput, Drew, Hinted, Played, Redid, Restarted, Rule, Undid
from golf_core.json_text import read_json
from golf_server.play.results import GameResult
from golf_server.play.trouble import Trouble

_Index = Annotated[int, Meta(ge=0, lt=2**53)]


class _Ask(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class NewDeal(_Ask, frozen=True, tag="new-deal"):
    """Without a number, the deal is a random one."""

    rule: Rule
    number: _Index | None = None
    clearable: bool = False


class NewRound(_Ask, frozen=True, tag="new-round"):
    rule: Rule


class NewDaily(_Ask, frozen=True, tag="new-daily"):
    day: date


class SameAs(_Ask, frozen=True, tag="same-as"):
    """A fresh game on a friend's cards."""

    code: str


class TryFrom(_Ask, frozen=True, tag="try-from"):
    """Practice, after so many of the moves of a shared game's hole, counted from 0."""

    code: str
    hole: _Index
    moves: _Index


class Reopen(_Ask, frozen=True, tag="reopen"):
    """A daily of which the page has the result but not the log."""

    result: GameResult


class Resume(_Ask, frozen=True, tag="resume"):
    """The upload is the page's log, an event to a line."""

    first_finished: date | None = None


class GoOn(_Ask, frozen=True, tag="next-hole"):
    seq: _Index
    ms: _Index = 0


class Advise(_Ask, frozen=True, tag="advise"):
    """Asks what a hint would show. It changes nothing, so moves need not wait for it."""


class Best(_Ask, frozen=True, tag="best"):
    """The fewest strokes possible: for the hole, or for a whole round once it is over."""


class Review(_Ask, frozen=True, tag="review"):
    pass


class Share(_Ask, frozen=True, tag="share"):
    pass


class Save(_Ask, frozen=True, tag="save"):
    """Asks for the game's replay file."""


class Open(_Ask, frozen=True, tag="open"):
    """The upload is a replay file, or a message with a share code in it."""


class Tally(_Ask, frozen=True, tag="tally"):
    """The upload is the page's outcomes, one to a line. `latest` may have set a record."""

    latest: str | None = None


class Import(_Ask, frozen=True, tag="import"):
    """The upload is a records file."""


class GoLive(_Ask, frozen=True, tag="go-live"):
    """Publishes this connection's games. The link last showed `game`, as its `number`th."""

    secret: str
    nickname: str = ""
    game: str | None = None
    number: Annotated[int, Meta(ge=0, lt=2**31)] = 0


class StopLive(_Ask, frozen=True, tag="stop-live"):
    pass


Opening: TypeAlias = NewDeal | NewRound | NewDaily | SameAs | TryFrom | Reopen
# An intention is the event that the page would like appended, with the `seq` that it expects.
Intention: TypeAlias = Played | Drew | Undid | Redid | Restarted | Hinted | GoOn
Question: TypeAlias = Advise | Best | Review | Share | Save | Open | Tally | Import


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    """`today` is the date in the player's browser."""

    id: _Index
    today: date
    ask: Opening | Resume | Intention | Question | GoLive | StopLive


class _Numbered(Struct):
    id: _Index


_requests, _ids = Decoder(Request), Decoder(_Numbered)


def decode_request(frame: str | bytes) -> Request:
    """Raises `GolfError`, and nothing else, whatever the frame holds."""
    return read_json(_requests, Trouble.BAD_REQUEST, frame)


def id_in(frame: str) -> int | None:
    """Even a request that is not understood is answered by its id, if it has one."""
    try:
        return read_json(_ids, Trouble.BAD_REQUEST, frame).id
    except BadInput:
        return None
