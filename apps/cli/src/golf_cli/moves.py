"""A move as a terminal shows it. Some consoles lack the suit symbols, so suits are letters."""

import re

from golf_core import Move, Position
from golf_text import Words

_IN_LETTERS = str.maketrans("♣♦♥♠−", "CDHS-")


def in_letters(sentence: str) -> str:
    """A sentence that was written for a screen, with its cards spelt as in a move's label."""
    return re.sub("10(?=[♣♦♥♠])", "T", sentence).translate(_IN_LETTERS)


def move_label(position: Position, move: Move, words: Words) -> str:
    if move.column is None:
        return words("review.draw")
    return words("solve.card", card=position.exposed(move.column), column=move.column + 1)
