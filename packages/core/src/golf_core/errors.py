"""Why something was refused. A cause is a value, so a front end can say it in any language."""

from enum import Enum


class Cause(Enum):
    """A reason for a refusal. Its value is the English sentence, with named blanks."""


class Illegal(Cause):
    """A well-formed command or event that the game does not allow where it stands."""

    NOT_NEIGHBOURS = "{card} does not go on {waste}: the ranks must be one apart"
    KING_STOPS = "nothing goes on {waste} under this rule: draw a card"
    NOT_EXPOSED = "{card} is not at the bottom of a column"
    EMPTY_COLUMN = "column {column} is empty"
    EMPTY_STOCK = "the stock is empty"
    HOLE_FINISHED = "the hole is finished"
    HOLE_UNFINISHED = "the hole is not finished yet"
    NO_NEXT_HOLE = "this game has no next hole"
    NOTHING_TO_UNDO = "there is nothing to undo"
    NOTHING_TO_REDO = "there is nothing to redo"
    NOT_STARTED = "a game must begin with its start event"
    STARTED_TWICE = "the game has already started"
    OUT_OF_ORDER = "expected event {expected}, but found event {found}"
    TIME_BACKWARDS = "the event is timed before the one it follows"
    TOO_MANY_EVENTS = "a game holds at most {limit:,} events"


class Malformed(Cause):
    """Input that does not describe a game at all."""

    NOT_A_CARD = "'{text}' is not a card; write a rank and a suit, such as 7H or TS"
    CARD_DOUBLED = "{doubled} appears more than once"
    CARD_MISSING = "{missing} is missing"
    CARD_SWAPPED = "{doubled} appears more than once, and {missing} is missing"
    COLUMN_COUNT = "a board has 7 columns, but this has {found}"
    COLUMN_LENGTH = "a column has 5 cards, but column {column} has {found}"
    WASTE_LENGTH = "the waste (Foundations) starts with one card, but this has {found}"
    LABEL_MISSING = "there is no '{label}:' line"
    LABEL_TWICE = "there is a second '{label}:' line"
    NUMBER_RANGE = "deals and rounds are numbered from 1 to {limit}, not {number}"
    WRONG_CARDS = "the cards are not those of the deal or round that is named"
    WRONG_COURSE = "the mode does not agree with the deal, round and date"
    DAILY_RULE = "the daily is played under the standard rule only"
    GAME_ID = "a game's id is 1 to 64 letters, digits and hyphens"
    NOT_A_MOVE = "'{text}' is not a move; use 1-7, d, u, r, h or /"
    TOO_LARGE = "it is larger than the limit of {megabytes} MB"
    NOT_TEXT = "it is not a text file, or it is damaged; save it again as UTF-8"
    BOARD_TOO_LONG = "board text is at most {limit:,} characters long"
    NOT_A_REPLAY = "this is not a Golf Solitaire replay file"
    TOO_NEW = "it has format version {version}, newer than this game reads; update the game"
    BAD_EVENT = "the event is cut short or damaged ({detail})"
    EVENT_COUNT = "the file should hold {expected} events but holds {found}; it was cut or edited"
    FILE_CHECKSUM = "the events do not match the header's checksum; the file was edited"
    NO_CODE = "this is neither a replay nor a share code, which starts with GOLF1-"
    CODE_CHARACTER = "a share code never has '{text}' in it; it was mistyped"
    CODE_CHECKSUM = "the share code is mistyped or cut short; its checksum does not match"
    CODE_DAMAGED = "the share code does not describe a game"
    TOO_MANY_CODES = "it holds more than {limit:,} share codes; take a shorter stretch of the chat"
    BAD_ZIP = "no chat could be read from this zip; unzip it, and open the text file inside"
    NOT_A_DATE = "'{text}' is not a date; write it like 2026-12-25, or today or yesterday"
    DATE_ORDER = "'{text}' does not say which is the day and which the month; write 2026-12-25"
    NO_SUCH_DAY = "'{text}' is not a day on the calendar"
    NO_NUMBER = "type a number from 1 to {limit}"
    NOT_A_NUMBER = "'{text}' is not a number; deals and rounds are numbered from 1 to {limit}"


class GolfError(Exception):
    """The base of every refusal: a cause, its details, and the place in the input if known."""

    def __init__(self, cause: Cause, **details: object) -> None:
        super().__init__(cause)
        self.cause = cause
        self.details = details
        self.line: int | None = None
        self.character: int | None = None

    def at(self, *, line: int | None = None, character: int | None = None) -> "BadInput":
        """The same cause, as a fault at a place in some input. Places count from 1."""
        error = BadInput(self.cause, **self.details)
        error.line, error.character = line, character
        return error

    @property
    def reason(self) -> str:
        """The cause in English, without the place."""
        return str(self.cause.value).format(**self.details)

    def __str__(self) -> str:
        if self.line is not None:
            return f"line {self.line}: {self.reason}"
        if self.character is not None:
            return f"character {self.character}: {self.reason}"
        return self.reason


class IllegalMove(GolfError):
    """The game does not allow this command or event. Nothing was appended."""


class BadInput(GolfError):
    """A board, file, code or number was refused. Nothing was loaded."""


def excerpt(text: str, length: int = 20) -> str:
    """Someone's input, cut short and made safe to quote on one line."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:length])
    return shown if len(text) <= length else f"{shown}..."
