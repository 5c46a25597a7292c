"""The numbered puzzles. Their numbers are permanent, since links name them."""

from functools import cache

from msgspec import Struct, json

from golf_core import BadInput, Cause, Rule
from golf_play.puzzles.puzzle import Puzzle
from golf_play.puzzles.puzzle_list import PUZZLES
from golf_play.puzzles.themes import Theme


class PuzzleTrouble(Cause):
    NO_SUCH_PUZZLE = "there is no such puzzle: they are numbered from 1 to {limit}"
    DAMAGED_PUZZLE = "this puzzle was stored damaged, and cannot be opened"


class Heading(Struct, frozen=True, array_like=True):
    """How a `Puzzle` begins."""

    rule: Rule
    level: int
    theme: Theme


def numbered_puzzle(number: int) -> Puzzle:
    """Raises `BadInput`."""
    if not 1 <= number <= len(PUZZLES):
        raise BadInput(PuzzleTrouble.NO_SUCH_PUZZLE, limit=len(PUZZLES))
    return json.decode(PUZZLES[number - 1], type=Puzzle)


@cache
def headings() -> dict[int, Heading]:
    """By number."""
    return dict(enumerate(map(json.Decoder(Heading).decode, PUZZLES), start=1))
