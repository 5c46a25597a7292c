"""All that is known about a player is a set of these facts. A fact never changes."""

from datetime import date
from hashlib import sha256
from operator import attrgetter
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from golf_core import MAX_EVENTS, Board, Card, Course, Mode, Rule
from golf_core.board import COLUMNS, ROWS
from golf_core.deals import ROUND_HOLES
from golf_play.puzzles.themes import Theme

# Milliseconds on the player's clock, raised where it must be to pass every fact before it.
Moment: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53)]
Strokes: TypeAlias = Annotated[int, Meta(ge=-16, le=35)]
Code: TypeAlias = Annotated[str, Meta(max_length=1000)]
Name: TypeAlias = Annotated[str, Meta(max_length=200)]
_Id: TypeAlias = Annotated[str, Meta(max_length=64)]
_Count: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_EVENTS)]
_HoleIndex: TypeAlias = Annotated[int, Meta(ge=0, lt=ROUND_HOLES)]

_FACE_UP = COLUMNS * ROWS + 1
# The year 9000. An import from beyond it would leave no room for the facts that follow.
LAST_MOMENT = 221_845_392_000_000


class CourseKey(Struct, frozen=True, omit_defaults=True, gc=False):
    """A course without its cards, unless they were typed by hand.

    Version 1 kept only the score of most games, so theirs has no number.
    """

    rule: Rule
    daily: date | None = None
    round: int | None = None
    deal: int | None = None
    board: Board | None = None

    @classmethod
    def of(cls, course: Course) -> "CourseKey":
        if course.round:
            return cls(course.rule, round=course.round)
        board = None if course.deal else course.board
        return cls(course.rule, course.daily, deal=course.deal, board=board)

    @property
    def mode(self) -> Mode:
        return Mode.ROUND if self.round else Mode.DAILY if self.daily else Mode.SINGLE

    @property
    def hole_count(self) -> int:
        return ROUND_HOLES if self.round else 1

    def course(self) -> Course:
        """Raises `BadInput` if it names no cards."""
        if self.round:
            return Course.of_round(self.round, self.rule)
        if self.daily:
            return Course.of_daily(self.daily, self.deal or 0)
        if self.board:
            return Course.of_board(self.board, self.rule)
        return Course.of_deal(self.deal or 0, self.rule)


class Who(Struct, frozen=True, omit_defaults=True):
    """A friend, by the surest thing that is known: their id, or a name, or only a code.

    `sender` is set only where two people in a chat have used one nickname.
    """

    player: _Id = ""
    name: Name = ""
    sender: Name = ""
    code: Code = ""


class Fact(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind", gc=False):
    """Both are given when it is written: `id` is a hash of all the rest.

    A fact is in no cycle, and the collector would be slow to look through years of them.
    """

    id: str = ""
    at: Moment = 0


class Finish(Fact, frozen=True, kw_only=True, tag="finish"):
    """One finish of one hole. It is `sealed` if a round went on from it.

    `first_go` is what the device knew at the time. A score from version 1 has no cards or moves.
    """

    game: _Id
    course: CourseKey
    hole: _HoleIndex = 0
    cards: _Id = ""
    strokes: Strokes
    moves: Annotated[str, Meta(pattern=r"\A[1-7d]{0,51}\Z")] = ""
    longest_run: Annotated[int, Meta(ge=0, le=35)] = 0
    undos: _Count = 0
    hints: _Count = 0
    began: date
    day: date
    first_go: bool = False
    sealed: bool = False


class Look(Fact, frozen=True, kw_only=True, tag="look"):
    """A look at a stock. With `game`, it was that game's own drawing, which costs it nothing.

    `during` are the other games on those cards that were unfinished, each of which logs a hint.
    """

    cards: _Id
    game: _Id = ""
    during: tuple[_Id, ...] = ()


class Rated(Fact, frozen=True, kw_only=True, tag="rated"):
    """The caddie on a first go: what its choices lost, in hundredths, and the caddie's strokes."""

    game: _Id
    hole: _HoleIndex = 0
    lost: Annotated[int, Meta(ge=0, le=100_000)]
    caddie: Strokes | None = None


class Studied(Fact, frozen=True, kw_only=True, tag="studied"):
    """A first go's mistakes: what they lost by theme, in hundredths, and those that make puzzles.

    Each puzzle is JSON under its name, which is read only when it is set.
    """

    game: _Id
    hole: _HoleIndex = 0
    day: date
    lost: dict[Theme, Annotated[int, Meta(ge=0, le=100_000)]] = {}
    puzzles: dict[Annotated[str, Meta(pattern="^m[0-9a-f]{11}$")], str] = {}


class Answered(Fact, frozen=True, kw_only=True, tag="answered"):
    """A day's first answer to a puzzle. `level` is the puzzle's."""

    puzzle: _Id
    level: Annotated[int, Meta(ge=0, le=100)] = 0
    right: bool = False
    day: date


class PlayerId(Fact, frozen=True, kw_only=True, tag="player-id"):
    player: _Id


class FriendResult(Fact, frozen=True, kw_only=True, tag="friend-result"):
    """A code as it came. `strokes` are its finished holes', and `tries` is which finish it was.

    Version 2 did not tell a nickname from a chat's sender, so its names are `private`.
    """

    course: CourseKey
    code: Code
    strokes: Annotated[tuple[Strokes, ...], Meta(max_length=ROUND_HOLES)] = ()
    first_go: bool = False
    tries: _Count = 0
    practice: bool = False
    player: _Id = ""
    nickname: Name = ""
    sender: Name = ""
    private: bool = False


class FriendNamed(Fact, frozen=True, kw_only=True, tag="friend-named"):
    who: Who
    name: Name


class FriendRemoved(Fact, frozen=True, kw_only=True, tag="friend-removed"):
    """A later one that is not `removed` brings them back."""

    who: Who
    removed: bool = True


KnownFact: TypeAlias = (
    Finish
    | Look
    | Rated
    | Studied
    | Answered
    | PlayerId
    | FriendResult
    | FriendNamed
    | FriendRemoved
)

# The one order of facts, which is the same on every device.
in_order = attrgetter("at", "id")


def cards_key(cards: tuple[Card, ...]) -> str:
    """Names a set of cards under any rule, by those that a spectator sees too."""
    return sha256("".join(cards[:_FACE_UP]).encode(errors="replace")).hexdigest()[:12]
