"""What `Player` answers with. It is worded and formatted, so a front end only draws it."""

from datetime import date
from enum import StrEnum
from typing import Literal, TypeAlias

from msgspec import Struct

from golf_core import Card, Mark, Mode, Position
from golf_play.caddie import Explanation as Explanation
from golf_play.commands import Command, NewDeal, NewRound, Pose


class _View(Struct, frozen=True, omit_defaults=True):
    pass


class Message(_View, frozen=True):
    """`note` is for the sender, as when not everybody could open the link."""

    text: str
    link: str | None
    note: str = ""


# An effect is something that only a front end can do.


class Go(_View, frozen=True, tag="go"):
    """Leads to a place that is not a sheet, and shows the notice.

    "open" is the box to paste into, and "records-file" the choice of a file to import. "import"
    imports what was just read. "review" is the one that a practice game came from.
    """

    to: Literal["back", "home", "open", "records-file", "import", "review"]
    notice: str = ""


class Press(_View, frozen=True, tag="press"):
    """Closes the sheets, and presses one of the table's buttons. `game` is taken up first."""

    button: Literal["undo", "restart", "hint", "next-hole"]
    game: str = ""


class SaveGame(_View, frozen=True, tag="save-game"):
    """Saves the game in hand as a file."""

    form: Literal["replay", "page"]


class SaveText(_View, frozen=True, tag="save-text"):
    name: str
    text: str


class ShowReplay(_View, frozen=True, tag="show-replay"):
    """The look at the stock has been noted. `in_hand` is whether the code is the game in hand's."""

    code: str
    hole: int | None = None
    in_hand: bool = False


class Send(_View, frozen=True, tag="send"):
    message: Message


class ShowPuzzle(_View, frozen=True, tag="show-puzzle"):
    """`runs` are all that can be played. `pose` asks for it again, and goes into its `Answer`."""

    pose: Pose
    title: str
    about: str
    start: Position
    ranks_left: dict[str, int]
    runs: tuple[str, ...]
    sitting: int  # how many puzzles one has
    share: "Action | None"


class Remember(_View, frozen=True, tag="remember"):
    """Changes the settings, and goes on. With a `nickname`, even "", none is asked for again."""

    then: "Does"
    nickname: str | None = None
    warn_first_go: bool | None = None


Effect: TypeAlias = Go | Press | SaveGame | SaveText | ShowReplay | ShowPuzzle | Send | Remember
Does: TypeAlias = Command | Effect


class Action(_View, frozen=True):
    label: str
    does: Does
    icon: str = ""
    style: Literal["plain", "primary", "quiet", "danger"] = "plain"


class Marked(_View, frozen=True):
    """Strokes as a scorecard marks them. A `faint` figure is not a first go, or is not counted."""

    text: str
    mark: Mark = Mark.NONE
    faint: bool = False


# The blocks that a sheet is made of.


class Headline(_View, frozen=True, tag="headline"):
    text: str
    about: str = ""
    score: Marked | None = None
    proud: bool = False


class Figure(_View, frozen=True):
    label: str
    value: str
    aside: str = ""


class Figures(_View, frozen=True, tag="figures"):
    figures: tuple[Figure, ...]
    title: str = ""


class Row(_View, frozen=True):
    """Pressing it `does` something, and its `actions` are drawn as icons at its end."""

    title: str
    detail: str = ""
    place: str = ""
    icon: str = ""
    cells: tuple[Marked, ...] = ()
    score: Marked | None = None
    tone: Literal["plain", "me", "caddie"] = "plain"
    does: Does | None = None
    actions: tuple[Action, ...] = ()


class Rows(_View, frozen=True, tag="rows"):
    """`headings` stand over the cells, and the last over the score."""

    rows: tuple[Row, ...]
    title: str = ""
    headings: tuple[str, ...] = ()


class Badge(_View, frozen=True):
    kind: str
    text: str
    proud: bool = False


class Badges(_View, frozen=True, tag="badges"):
    badges: tuple[Badge, ...]


class Note(_View, frozen=True, tag="note"):
    text: str
    tone: Literal["plain", "muted", "caddie"] = "plain"


class Actions(_View, frozen=True, tag="actions"):
    actions: tuple[Action, ...]


class Choice(_View, frozen=True, tag="choice"):
    """Tabs. Each option leads to the same sheet, with that option chosen."""

    options: tuple[Action, ...]
    chosen: int


class Field(_View, frozen=True, tag="field"):
    """What is typed becomes the `text` of the command of `submit`."""

    label: str
    value: str
    limit: int
    submit: Action


class Pending(_View, frozen=True, tag="pending"):
    """Stands where a slow value will. `done` runs from 0 to 1, if it is known."""

    text: str
    done: float | None = None


# These blocks are pictures, which each front end draws by hand.


class ScoreLine(_View, frozen=True):
    name: str
    holes: tuple[Marked, ...]  # those that are finished
    total: str
    to_par: str


class Scorecard(_View, frozen=True, tag="scorecard"):
    """A round's. Every total, `total_par` too, is of the holes that the first line has.

    Each of those holes has its result, by name and against par, and may have a way to its review.
    """

    par: int
    total_par: int
    lines: tuple[ScoreLine, ...]
    results: tuple[tuple[str, str], ...] = ()
    reviews: tuple[Action, ...] = ()


class Bar(_View, frozen=True):
    label: str
    count: int
    tone: Literal["clear", "under", "par", "over"]


class Spread(_View, frozen=True, tag="spread"):
    title: str
    bars: tuple[Bar, ...]


class Graph(_View, frozen=True, tag="graph"):
    """Recent holes against par, the oldest first."""

    title: str
    to_par: tuple[int, ...]


class Day(_View, frozen=True):
    """`label` is for a screen reader."""

    day: date
    label: str
    state: Literal["open", "begun", "done", "late", "future"]
    score: Marked | None = None
    does: Does | None = None


class Calendar(_View, frozen=True, tag="calendar"):
    """A month. `blanks` cells come before its first day."""

    title: str
    weekdays: tuple[str, ...]
    blanks: int
    days: tuple[Day, ...]
    today: date
    earlier: Action | None
    later: Action | None


Block: TypeAlias = (
    Headline
    | Figures
    | Rows
    | Badges
    | Note
    | Actions
    | Choice
    | Field
    | Pending
    | Scorecard
    | Spread
    | Graph
    | Calendar
)


class Sheet(_View, frozen=True, tag="sheet"):
    """It takes the place of the front sheet if that has the same `name`, and else lies over it.

    `again` asks for it afresh. A sheet without one is a question, which closes once it is answered.
    `actions` stay in view at its foot, and `notice` is shown once.
    """

    name: str
    title: str
    blocks: tuple[Block, ...]
    actions: tuple[Action, ...] = ()
    again: Command | None = None
    notice: str = ""


# The start screen and the table are drawn by hand, from these.


class Continuation(_View, frozen=True):
    """`number` names the deal or the round, and is empty while the player is live."""

    id: str
    mode: Mode
    title: str
    progress: str
    number: str
    saves_streak: bool


class Today(_View, frozen=True):
    """Today's daily. `score` is its best finish, and `friends` says who else has played."""

    day: date
    text: str
    streak: int
    friends: str
    does: Does
    score: Marked | None = None


class StartPage(_View, frozen=True, tag="start-page"):
    today: Today
    continuations: tuple[Continuation, ...]  # all of them, the most pressing first
    newcomer: bool  # no hole has ever been finished
    has_friends: bool
    missed: Action | None = None  # an earlier daily that friends have played, and the player not


class Lesson(StrEnum):
    """A prompt of a newcomer's first hole. Its words are the catalogue's "lesson.<value>"."""

    RULE = "rule"  # nothing fits yet: it gives the rule, and points at the stock
    PLAY = "play"  # points at the cards that can be played
    RUN = "run"  # the same, and the run's count
    DRAW = "draw"  # points at the stock
    GOAL = "goal"  # points at the cards left
    LEARNT = "learnt"  # no prompt: note in the settings that none is needed again


class Aids(Struct, frozen=True):
    waste: tuple[Card, ...]  # the top card last
    ranks_left: dict[str, int]  # in the stock, for each rank from ace to king
    stuck: bool  # nothing can be played, so the stock glows
    lesson: Lesson  # shown only to a newcomer


class Rival(_View, frozen=True):
    """`at_draw` is empty until the player's first draw."""

    to_beat: str
    at_draw: str


class Stakes(_View, frozen=True):
    """What the journal adds to the table. `costly` are the presses that would end the first go."""

    first_go: bool
    costly: tuple[Literal["hint", "undo", "restart"], ...]
    rival: Rival | None
    another: NewDeal | NewRound | None  # what "New game" asks for


class Verdict(_View, frozen=True):
    """On a puzzle's turn. A wrong one has `why`; a right one is told what would have gone wrong."""

    right: bool
    says: str
    why: Explanation | None
    instead: str
    theme: str
    advice: str
    news: str  # of the level, or of when the puzzle comes back
    results: tuple[bool, ...]  # the sitting's, with this puzzle's
    onward: Action
