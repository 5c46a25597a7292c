"""What a player's page asks. Each request has one reply, and may come with an upload."""

from datetime import date, datetime, time
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.json import Decoder

from golf_core import BadInput, Drew, Hinted, Played, Redid, Restarted, Rule, Undid
from golf_core.json_text import read_json
from golf_play.openings import Index, TryFrom, Wish
from golf_play.replay import Whose
from golf_play.results import GameResult
from golf_play.trouble import Trouble
from golf_text import Language

_PageSize = Annotated[int, Meta(ge=1, le=50)]


class _Ask(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class TypedDeal(_Ask, frozen=True, tag="typed-deal"):
    """A deal by its number, as the player typed it."""

    rule: Rule
    typed: str


class Reopen(_Ask, frozen=True, tag="reopen"):
    """A game of which the page has the result but not the log."""

    result: GameResult


class Resume(_Ask, frozen=True, tag="resume"):
    """The upload is the page's log, an event to a line. `result` is what it keeps of that game."""

    first_finished: date | None = None
    result: GameResult | None = None


class GoOn(_Ask, frozen=True, tag="next-hole"):
    seq: Index
    ms: Index = 0


class Advise(_Ask, frozen=True, tag="advise"):
    """Asks what a hint would show. It changes nothing, so moves need not wait for it."""


class Best(_Ask, frozen=True, tag="best"):
    """The fewest strokes possible: for the hole, or for a whole round once it is over."""


class Review(_Ask, frozen=True, tag="review"):
    """Of a share code's game, or else of the one in hand."""

    code: str | None = None


class Share(_Ask, frozen=True, tag="share"):
    """The upload, if there is one, is the shelf."""


class Save(_Ask, frozen=True, tag="save"):
    """Asks for the game's replay file."""


class ReviewPage(_Ask, frozen=True, tag="review-page"):
    """Asks for the game's review as a web page. Without `caddie`, it has only hindsight."""

    caddie: bool = True


class Mend(_Ask, frozen=True, tag="mend"):
    """The upload is what version 1 of the page stored: see `version_1.mend`."""


class Open(_Ask, frozen=True, tag="open"):
    """The upload is a replay file, or a message with a share code in it."""


class Tally(_Ask, frozen=True, tag="tally"):
    """The upload is the page's outcomes, one to a line. `latest` may have set a record."""

    latest: str | None = None


class Import(_Ask, frozen=True, tag="import"):
    """The upload is a records file. The answer is its results."""


class CaddieSummary(_Ask, frozen=True, tag="caddie-summary"):
    """Of the code's last hole, or of its whole round if that is over."""

    code: str


class CaddieView(_Ask, frozen=True, tag="caddie-view"):
    """The answer is a `Commentary`."""

    code: str
    hole: Index


class ReviewLine(_Ask, frozen=True, tag="review-line"):
    """The caddie's line on a hole, or the solver's best. The page notes the hint, if it is one."""

    code: str
    hole: Index
    whose: Whose


class CaddieGame(_Ask, frozen=True, tag="caddie-game"):
    """The answer is the code of the caddie's own game on this code's course."""

    code: str


# The requests below are `Player`'s methods of the same names, and their upload is the shelf.


class StartPage(_Ask, frozen=True, tag="start-page"):
    pass


class Report(_Ask, frozen=True, tag="report"):
    live: bool = False


class Progress(_Ask, frozen=True, tag="progress"):
    pass


class NoteLoss(_Ask, frozen=True, tag="note-loss"):
    code: str
    lost: Annotated[float, Meta(ge=0, le=1000)]


class PastGames(_Ask, frozen=True, tag="past-games"):
    skip: Index = 0
    limit: _PageSize = 20
    live: bool = False


class Receive(_Ask, frozen=True, tag="receive"):
    """What was pasted or opened follows the shelf's line."""

    live: bool = False


class Leaderboard(_Ask, frozen=True, tag="leaderboard"):
    """`code` is any on the course. `caddie` is the code of the caddie's game there."""

    code: str
    caddie: str | None = None
    live: bool = False


class Leaderboards(_Ask, frozen=True, tag="leaderboards"):
    limit: _PageSize = 20
    live: bool = False


class Week(_Ask, frozen=True, tag="week"):
    pass


class RenameFriend(_Ask, frozen=True, tag="rename-friend"):
    key: str
    name: str


class RemoveFriend(_Ask, frozen=True, tag="remove-friend"):
    key: str


class ExportRecords(_Ask, frozen=True, tag="export-records"):
    pass


class ImportRecords(_Ask, frozen=True, tag="import-records"):
    """The records file follows the shelf's line."""


class GoLive(_Ask, frozen=True, tag="go-live"):
    """For a server alone. The link last showed `game`, as its `number`th."""

    secret: str
    nickname: str = ""
    game: str | None = None
    number: Annotated[int, Meta(ge=0, lt=2**31)] = 0


class StopLive(_Ask, frozen=True, tag="stop-live"):
    pass


# With the shelf as its upload, a wish may lead to a game that the page keeps already.
Opening: TypeAlias = Wish | TypedDeal | TryFrom | Reopen
# An intention is the event that the page would like appended, with the `seq` that it expects.
Intention: TypeAlias = Played | Drew | Undid | Redid | Restarted | Hinted | GoOn
AboutTheShelf: TypeAlias = (
    StartPage
    | Report
    | Progress
    | NoteLoss
    | PastGames
    | Receive
    | Leaderboard
    | Leaderboards
    | Week
    | RenameFriend
    | RemoveFriend
    | ExportRecords
    | ImportRecords
)
AboutTheCaddie: TypeAlias = CaddieSummary | CaddieView | ReviewLine | CaddieGame
# A question changes nothing in the session, so later requests need not wait for its answer.
Question: TypeAlias = (
    Advise
    | Best
    | Review
    | Share
    | Save
    | ReviewPage
    | Mend
    | Open
    | Tally
    | Import
    | AboutTheShelf
    | AboutTheCaddie
)


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    """`today` is the date in the player's browser, and `now` its time, with its offset from UTC."""

    id: Index
    today: date
    ask: Opening | Resume | Intention | Question | GoLive | StopLive
    now: Annotated[datetime, Meta(tz=True)] | None = None
    language: Language = Language.ENGLISH
    nickname: str = ""

    def __post_init__(self) -> None:
        # Arithmetic on dates must not run off the calendar.
        if not 1970 < self.today.year < 9999:
            raise ValueError("`today` is out of range")

    @property
    def moment(self) -> datetime:
        """On `today`, even for a press that waited past midnight to be sent."""
        return datetime.combine(self.today, self.now.timetz() if self.now else time())


class _Numbered(Struct):
    id: Index


_requests, _ids = Decoder(Request), Decoder(_Numbered)


def decode_request(frame: str | bytes) -> Request:
    """Raises `GolfError`, and nothing else, whatever the frame holds."""
    return read_json(_requests, Trouble.BAD_REQUEST, frame)


def id_in(frame: str | bytes) -> int | None:
    """Even a request that is not understood is answered by its id, if it has one."""
    try:
        return read_json(_ids, Trouble.BAD_REQUEST, frame).id
    except BadInput:
        return None
