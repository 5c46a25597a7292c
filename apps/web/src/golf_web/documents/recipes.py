"""What a page needs in order to deal and play before its engine has come: `play/recipes.js`."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from golf_core import (
    DECK,
    RANKS,
    Illegal,
    IllegalMove,
    Move,
    Position,
    Rule,
    result_of,
    spark_size,
)
from golf_core.board import COLUMNS
from golf_core.views import HoleView
from golf_play import refusal_text
from golf_play.puzzles import Difficulty, graded_deals
from golf_text.bilingual import bilingual

_TRIES = Path(__file__).with_name("daily_tries.txt")
# They serve only for the seconds before the engine, which picks among them all.
_GRADED_DEALS = 40
_PLAIN_CAUSES = (
    *(Illegal.EMPTY_STOCK, Illegal.HOLE_FINISHED, Illegal.HOLE_UNFINISHED, Illegal.NO_NEXT_HOLE),
    *(Illegal.NOTHING_TO_UNDO, Illegal.NOTHING_TO_REDO),
)


@cache
def recipes() -> dict[str, object]:
    return {
        "rules": {rule: _figures_of(rule) for rule in Rule},
        "sparks": [spark_size(run) for run in range(len(DECK))],
        "tries": dict(line.split() for line in _TRIES.read_text(encoding="ascii").splitlines()),
        "reasons": {key: _reason(position, refusal) for key, position, refusal in _refusals()},
    }


def _figures_of(rule: Rule) -> dict[str, object]:
    results = {strokes: result_of(strokes, rule) for strokes in range(-16, 36)}
    return {
        "par": rule.par,
        "goes_on": dict(rule.goes_on),
        "holes": {n: HoleView(n, n - rule.par, each, each.mark) for n, each in results.items()},
        "graded": {each: graded_deals(rule, each)[:_GRADED_DEALS] for each in Difficulty},
    }


def _refusals() -> Iterator[tuple[str, Position, IllegalMove]]:
    """Every refusal of a press, under the name that `table/foresight.js` gives it."""
    for rule in Rule:
        for rank in RANKS:
            # No rank goes on itself.
            position = Position(rule, ((f"{rank}C",),), (f"{rank}D",), (f"{rank}H",))
            try:
                position.after(Move.COLUMN_1)
            except IllegalMove as refusal:
                yield f"{rule} {rank}", position, refusal
    for cause in _PLAIN_CAUSES:
        yield cause.name.lower(), position, IllegalMove(cause)
    yield "not_exposed", position, IllegalMove(Illegal.NOT_EXPOSED, card=position.top)
    for column in range(COLUMNS):
        yield (
            f"empty_column {column}",
            position,
            IllegalMove(Illegal.EMPTY_COLUMN, column=column + 1),
        )


def _reason(position: Position, refusal: IllegalMove) -> object:
    return bilingual(lambda words: refusal_text(words, position, refusal))
