"""Puts the solver's answers into words: a hint, and what a move cost."""

from collections.abc import Sequence

from golf_core import Card, Hole, Move, Position, is_clear
from golf_text.words import Words

_AS_PRINTED = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})


def as_printed(card: Card) -> str:
    """A card or a rank as it is on the table: "10♥" for "TH"."""
    return card.translate(_AS_PRINTED)


def hint_text(
    words: Words,
    position: Position,
    move: Move,
    best: int | None = None,
    clearable: bool | None = None,
    undos: int = 0,
) -> str:
    """The move, whether the hole can be cleared, and on a second press the fewest strokes."""
    card = _card(position, move)
    sentences = [words("hint.draw") if card is None else words("hint.play", card=card)]
    if clearable is False:
        sentences.append(words("hint.no-longer" if undos else "hint.not-clearable"))
    if best is not None:
        sentences.append(best_text(words, best))
    elif clearable:
        sentences.append(words("hint.clearable"))
    return " ".join(sentences)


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
    return None if move.column is None else as_printed(position.exposed(move.column))
