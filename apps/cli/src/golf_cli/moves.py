"""A move as a terminal shows it. Some consoles lack the suit symbols, so suits are letters."""

from golf_core import Move, Position
from golf_text import Words


def move_label(position: Position, move: Move, words: Words) -> str:
    if move.column is None:
        return words("review.draw")
    return words("solve.card", card=position.exposed(move.column), column=move.column + 1)
