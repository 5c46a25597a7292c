"""Puts the solver's answers into words: a hint, and what a move cost."""

from collections.abc import Sequence

from golf_core import Card, Hole, Move, Position, is_clear
from golf_text.words import Words

_AS_PRINTED = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})


def hint_text(words: Words, position: Position, move: Move, best: int | None = None) -> str:
    """The move, and on a second press the strokes that it leads to."""
    card = _card(position, move)
    advice = words("hint.draw") if card is None else words("hint.play", card=card)
    return advice if best is None else f"{advice} {best_text(words, best)}"


def best_text(words: Words, best: int) -> str:
    return words("hint.clear" if is_clear(best) else "hint.best", count=best)


def move_text(
    words: Words, hole: Hole, best: Sequence[int], better: Sequence[Move | None], number: int
) -> str:
    """About the move `number`, counted from 1; 0 is the opening. The sequences are a review's."""
    if number == 0:
        return words("review.opening", count=best[0])
    position, instead = hole.positions[number - 1], better[number - 1]
    move = _name(words, position, hole.moves[number - 1])
    if instead is None:
        return words("review.free", number=number, move=move)
    before, after = best[number - 1], best[number]
    sentences = [words("review.cost", number=number, move=move, count=after - before)]
    if is_clear(before) and not is_clear(after):
        sentences.append(words("review.lost-clear"))
    sentences.append(words("review.better", better=_name(words, position, instead)))
    return " ".join(sentences)


def _name(words: Words, position: Position, move: Move) -> str:
    return _card(position, move) or words("review.draw")


def _card(position: Position, move: Move) -> Card | None:
    return None if move.column is None else position.exposed(move.column).translate(_AS_PRINTED)
