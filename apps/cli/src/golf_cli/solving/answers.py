"""What `golf solve` says about a puzzle."""

from msgspec import Struct

from golf_cli.solving.targets import Puzzle, Refusal
from golf_core import Position, Rule
from golf_solver import solve


class Answer(Struct, frozen=True):
    """One line of --json."""

    target: str
    deal: int | None
    rule: Rule
    strokes: int
    clearable: bool
    moves: str


def answer(rule: Rule, puzzle: Puzzle | Refusal) -> Answer | Refusal:
    """A refusal passes through, so that it is reported in its place among the answers."""
    if isinstance(puzzle, Refusal):
        return puzzle
    solution = solve(Position.opening(puzzle.board, rule))
    moves = "".join(solution.moves)
    return Answer(puzzle.target, puzzle.deal, rule, solution.strokes, solution.clearable, moves)
