"""Sentences that are in no language yet, since a page can change its language at any time."""

from msgspec import Struct

from golf_play.wording import with_minus
from golf_text import Words


class Phrase(Struct, frozen=True):
    """A catalogue key and its blanks: `spoken(words, phrase)`, or `say(key, blanks)` in a page."""

    key: str
    blanks: dict[str, str | int] = {}


def say(key: str, **blanks: str | int) -> Phrase:
    return Phrase(key, blanks)


def spoken(words: Words, *phrases: Phrase) -> str:
    return " ".join(words(phrase.key, **phrase.blanks) for phrase in phrases)


def tenths(strokes: float) -> str:
    """As in "1.4" and "−0.3"."""
    return with_minus(f"{strokes:z.1f}")


def signed(strokes: float) -> str:
    """As in "+1.4", "0.0" and "−0.3"."""
    return f"+{tenths(strokes)}" if round(strokes, 1) > 0 else tenths(strokes)
