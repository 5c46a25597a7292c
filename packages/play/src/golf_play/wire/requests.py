"""What a page asks. Each request has one last reply, and may come with an upload."""

from datetime import date, datetime, time
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.json import Decoder

from golf_core import BadInput
from golf_core.json_text import read_json
from golf_play.commands import Command, Index
from golf_play.compat.requests import GONE, OldAsk
from golf_play.games.playing import Intention
from golf_play.trouble import Trouble
from golf_text import Language


class _Ask(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class HandOver(_Ask, frozen=True, tag="journal"):
    """The upload is a line with the briefs of the page's unfinished logs, and then its facts."""


class Resume(_Ask, frozen=True, tag="resume"):
    """The upload is the page's log, an event to a line. Only earlier pages give the fields."""

    first_finished: date | None = None
    result: dict[str, object] | None = None


class Rebuild(_Ask, frozen=True, tag="rebuild"):
    """A game of which the page has no log."""

    game: str


class Migrate(_Ask, frozen=True, tag="migrate"):
    """The upload is what earlier pages stored: see `compat.browser_storage`."""


class Cancel(_Ask, frozen=True, tag="cancel"):
    """Neither this nor the cancelled request has a reply."""

    request: Index


class GoLive(_Ask, frozen=True, tag="go-live"):
    """For a server alone. The link last showed `game`, as its `number`th."""

    secret: str
    nickname: str = ""
    game: str | None = None
    number: Annotated[int, Meta(ge=0, lt=2**31)] = 0


class StopLive(_Ask, frozen=True, tag="stop-live"):
    pass


Ask: TypeAlias = (
    Command | Intention | HandOver | Resume | Rebuild | Migrate | Cancel | GoLive | StopLive
)


class PageRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """`today` is the date in the player's browser, and `now` its time, with its offset from UTC."""

    id: Index
    today: date
    ask: Ask | OldAsk
    now: Annotated[datetime, Meta(tz=True)] | None = None
    language: Language = Language.ENGLISH
    nickname: str = ""
    live: bool = False
    warn_first_go: bool = True
    nickname_asked: bool = False

    def __post_init__(self) -> None:
        # Arithmetic on dates must not run off the calendar.
        if not 1969 <= self.today.year < 9000:
            raise ValueError("`today` is out of range")

    @property
    def moment(self) -> datetime:
        """On `today`, even for a press that waited past midnight to be sent."""
        return datetime.combine(self.today, self.now.timetz() if self.now else time())


class _Typed(Struct):
    type: str


class _Numbered(Struct):
    id: Index


class _Outline(Struct):
    ask: _Typed


_requests = Decoder(PageRequest)


def decode_request(frame: str | bytes) -> PageRequest:
    """Raises `GolfError`, and nothing else, whatever the frame holds."""
    try:
        return read_json(_requests, Trouble.BAD_REQUEST, frame)
    except BadInput:
        if read_json(Decoder(_Outline), Trouble.BAD_REQUEST, frame).ask.type in GONE:
            raise BadInput(Trouble.STALE_PAGE) from None
        raise


def id_in(frame: str | bytes) -> int | None:
    """Even a request that is not understood is answered by its id, if it has one."""
    try:
        return read_json(Decoder(_Numbered), Trouble.BAD_REQUEST, frame).id
    except BadInput:
        return None
