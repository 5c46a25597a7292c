"""What is said of a hole, position by position. The caddie's view, hindsight and a line to watch
all take this one shape, so that a front end draws them alike and decides nothing."""

from enum import StrEnum

from msgspec import Struct

from golf_core import Move
from golf_play.caddie import Explanation, Phrase, spoken
from golf_text.bilingual import Bilingual, bilingual


class Sign(StrEnum):
    """Each has a shape of its own, as well as a colour."""

    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    LUCKY = "lucky"
    UNLUCKY = "unlucky"
    COSTLY = "costly"
    LOST_CLEAR = "lost-clear"

    @property
    def is_luck(self) -> bool:
        return self in (Sign.LUCKY, Sign.UNLUCKY)


class Mark(Struct, frozen=True):
    """`step` is just before a marked move, where a better one can be played, or after a draw."""

    step: int
    sign: Sign
    name: Bilingual  # the sign's
    move: Bilingual  # such as "Move 12"
    strokes: Bilingual  # such as "+1.4"


class Label(Struct, frozen=True, omit_defaults=True):
    """It goes on the card that `move` plays, or on the stock."""

    move: Move
    text: Bilingual
    best: bool
    played: bool
    right: bool
    verdict: Bilingual | None = None  # for whoever chooses it when trying again


class Moment(Struct, frozen=True, omit_defaults=True):
    """One position. With a `sign`, `says` is about the move to come, else the one just made."""

    value: float  # on the graph
    figure: Bilingual  # the same, as it is shown
    says: Bilingual
    seconds: float
    aside: Bilingual | None = None  # such as where the hole is heading
    error: float = 0.0  # an estimate's
    sign: Sign | None = None
    labels: tuple[Label, ...] = ()  # the first is the move that is recommended
    why: Explanation | None = None  # its runs go on the cards, and its words after `says`

    @property
    def better(self) -> Move | None:
        return next((label.move for label in self.labels if label.best), None)

    def label(self, move: Move) -> Label | None:
        return next((label for label in self.labels if label.move == move), None)


class Entry(Struct, frozen=True):
    """A line of the sum that leads from the deal to the strokes."""

    name: Bilingual
    strokes: str
    total: bool = False


class Commentary(Struct, frozen=True, kw_only=True):
    """`moments[i]` is the position after i moves."""

    title: Bilingual  # of the graph
    axis: tuple[int, ...]  # evenly spaced values to label, rising
    moments: tuple[Moment, ...]
    headline: Bilingual
    about: Bilingual
    marks: tuple[Mark, ...] = ()
    stops: tuple[int, ...] = ()  # the steps just before the marked moves
    next_stop: Bilingual | None = None  # the words of the button that goes to the next of them
    account: tuple[Entry, ...] = ()
    worst: int | None = None  # the stop that a review opens on

    def stop_after(self, step: int) -> int:
        """After the last comes the first."""
        return next((stop for stop in self.stops if stop > step), self.stops[0])


def worded(key: str, /, **blanks: object) -> Bilingual:
    return bilingual(lambda words: words(key, **blanks))


def both(*phrases: Phrase) -> Bilingual:
    return bilingual(lambda words: spoken(words, *phrases))


def plain(text: str) -> Bilingual:
    return bilingual(lambda words: text)
