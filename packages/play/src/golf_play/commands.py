"""All that a front end can ask of `Player`. On a socket, a command's tag is its `type`."""

from datetime import date
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from golf_core import Card, Course, Rule
from golf_play.journal.facts import CourseKey, Who
from golf_play.puzzles.difficulty import Difficulty
from golf_play.puzzles.puzzle import Run
from golf_play.puzzles.themes import Theme
from golf_play.replay import Whose

Index: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53)]
Finishes: TypeAlias = Literal["first", "best"]
RecordsTab: TypeAlias = Literal["scores", "progress", "calendar", "games"]


class _Command(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


# These open a game, and it becomes the game in hand.


class NewDeal(_Command, frozen=True, tag="new-deal"):
    """Without a number, the deal is a random one."""

    rule: Rule
    number: Index | None = None
    clearable: bool = False
    difficulty: Difficulty | None = None


class NewRound(_Command, frozen=True, tag="new-round"):
    rule: Rule


class NewDaily(_Command, frozen=True, tag="new-daily"):
    day: date


class SameAs(_Command, frozen=True, tag="same-as"):
    """The cards of a share code. `again` asks for a fresh game even if one has been finished."""

    code: str
    again: bool = False


class TypedDeal(_Command, frozen=True, tag="typed-deal"):
    rule: Rule
    typed: str


class Begin(_Command, frozen=True, tag="begin"):
    """Any course. A game on it that is unfinished is continued, unless `afresh`."""

    course: Course
    afresh: bool = False


class TakeUp(_Command, frozen=True, tag="take-up"):
    game: str


class TryFrom(_Command, frozen=True, tag="try-from"):
    """Practice, after so many of the moves of a shared game's hole, counted from 0."""

    code: str
    hole: Index
    moves: Index


# These are about the game in hand.


class GoOn(_Command, frozen=True, tag="next-hole"):
    seq: Index
    ms: Index = 0


class Advise(_Command, frozen=True, tag="advise"):
    """What a hint would show. It changes nothing, so moves need not wait for it."""


class Save(_Command, frozen=True, tag="save"):
    """The text of the game's replay file."""


# These show a stock's order, so each is noted as a look at it.


class Watch(_Command, frozen=True, tag="watch"):
    """The way to any replay: of a code, or else of the game in hand.

    If that would cost a first go, the answer is a warning, unless the player is `sure`.
    """

    code: str = ""
    hole: Index | None = None
    sure: bool = False


class Review(_Command, frozen=True, tag="review"):
    """The steps of a code's game, or else of the one in hand."""

    code: str | None = None


class CaddieView(_Command, frozen=True, tag="caddie-view"):
    code: str
    hole: Index


class ReviewLine(_Command, frozen=True, tag="review-line"):
    """The caddie's line on a hole, or the solver's best."""

    code: str
    hole: Index
    whose: Whose


class ReviewPage(_Command, frozen=True, tag="review-page"):
    """The review of the game in hand as a web page. Without `caddie`, it has only hindsight."""

    caddie: bool = True


class SawStock(_Command, frozen=True, tag="saw-stock"):
    """A look that was taken elsewhere, as at a broadcast. Any one field names the cards.

    `cards` are the 36 that begin face up: column by column, and then the waste.
    """

    code: str = ""
    daily: date | None = None
    cards: Annotated[tuple[Card, ...], Meta(max_length=36)] = ()


# The answer to each of these is a view.


class ShowStart(_Command, frozen=True, tag="show-start"):
    pass


class ShowUnfinished(_Command, frozen=True, tag="show-unfinished"):
    pass


class ShowResult(_Command, frozen=True, tag="show-result"):
    """Of the finish on the table; or with `game`, of that game as the records count it."""

    game: str = ""


class ShowMore(_Command, frozen=True, tag="show-more"):
    """What lies one tap behind a result."""

    game: str = ""


class ShowScorecard(_Command, frozen=True, tag="show-scorecard"):
    """Of the round in hand."""


class ShowComparison(_Command, frozen=True, tag="show-comparison"):
    course: CourseKey
    who: Who
    finishes: Finishes = "first"


class ShowLeaderboard(_Command, frozen=True, tag="show-leaderboard"):
    course: CourseKey
    finishes: Finishes = "first"
    page: Index = 0


class ShowFriends(_Command, frozen=True, tag="show-friends"):
    """The list of leaderboards."""

    page: Index = 0


class ShowWeek(_Command, frozen=True, tag="show-week"):
    """The week that holds `day`, or else this one."""

    day: date | None = None
    finishes: Finishes = "first"


class ShowFriend(_Command, frozen=True, tag="show-friend"):
    """With `removing`, it asks whether the player is sure."""

    who: Who
    removing: bool = False


class ShowOffer(_Command, frozen=True, tag="show-offer"):
    """One game that somebody sent."""

    code: str
    who: Who | None = None


class ShowRecords(_Command, frozen=True, tag="show-records"):
    """`month` is any day in the calendar's month, and `page` is of the past games."""

    tab: RecordsTab = "scores"
    rule: Rule = Rule.STANDARD
    month: date | None = None
    page: Index = 0


# The range. `results` are those of the sitting so far.


class ShowRange(_Command, frozen=True, tag="show-range"):
    rule: Rule = Rule.STANDARD
    results: Annotated[tuple[bool, ...], Meta(max_length=5)] = ()


class Pose(_Command, frozen=True, tag="pose"):
    """The puzzle with this number or name; or without one, the sitting's next."""

    rule: Rule = Rule.STANDARD
    theme: Theme | None = None
    results: Annotated[tuple[bool, ...], Meta(max_length=4)] = ()
    puzzle: Annotated[str, Meta(max_length=20)] = ""


class Answer(_Command, frozen=True, tag="answer"):
    """`run` is the columns played before the draw, as in "441"."""

    pose: Pose
    run: Run = ""


# Sharing. `text` is what the player typed into a field.


class ShareGame(_Command, frozen=True, tag="share-game"):
    """A game's result; or without `game`, the game in hand."""

    game: str = ""


class ShareLeaderboard(_Command, frozen=True, tag="share-leaderboard"):
    course: CourseKey
    finishes: Finishes = "first"


class ShareWeek(_Command, frozen=True, tag="share-week"):
    day: date
    finishes: Finishes = "first"


Sharing: TypeAlias = ShareGame | ShareLeaderboard | ShareWeek


class SignAs(_Command, frozen=True, tag="sign-as"):
    """Answers the question of a nickname, and goes on with the share."""

    then: Sharing
    text: str = ""


class NameFriend(_Command, frozen=True, tag="name-friend"):
    """An empty name brings back the one that they sent."""

    who: Who
    text: str = ""


class DropFriend(_Command, frozen=True, tag="drop-friend"):
    who: Who


# What comes in and goes out. On a socket, `content` is the request's upload.


class Read(_Command, frozen=True, tag="read"):
    """Whatever was pasted or opened. Its results are kept, and the answer is the sheet to show."""

    content: bytes = b""


class Keep(_Command, frozen=True, tag="keep"):
    """Only keeps the results in a text."""

    content: bytes = b""


class ImportRecords(_Command, frozen=True, tag="import-journal"):
    content: bytes = b""


class ExportRecords(_Command, frozen=True, tag="export-journal"):
    pass


Wish: TypeAlias = NewDeal | NewRound | NewDaily | SameAs
Opening: TypeAlias = Wish | TypedDeal | Begin | TakeUp | TryFrom
WithContent: TypeAlias = Read | Keep | ImportRecords
Command: TypeAlias = (
    Opening
    | GoOn
    | Advise
    | Save
    | Watch
    | Review
    | CaddieView
    | ReviewLine
    | ReviewPage
    | SawStock
    | ShowStart
    | ShowUnfinished
    | ShowResult
    | ShowMore
    | ShowScorecard
    | ShowComparison
    | ShowLeaderboard
    | ShowFriends
    | ShowWeek
    | ShowFriend
    | ShowOffer
    | ShowRecords
    | ShowRange
    | Pose
    | Answer
    | Sharing
    | SignAs
    | NameFriend
    | DropFriend
    | WithContent
    | ExportRecords
)
