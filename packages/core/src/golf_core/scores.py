"""Golf's names for a score, and the scorecard."""

from enum import StrEnum

from msgspec import Struct

from golf_core.hole import Hole
from golf_core.rules import Rule
from golf_core.state import State


class Mark(StrEnum):
    """What a scorecard draws round the strokes."""

    FILLED_DOUBLE_CIRCLE = "filled-double-circle"
    DOUBLE_CIRCLE = "double-circle"
    CIRCLE = "circle"
    NONE = "none"
    SQUARE = "square"
    DOUBLE_SQUARE = "double-square"


class Result(StrEnum):
    """From best to worst."""

    HOLE_IN_ONE = "hole-in-one"
    ALBATROSS = "albatross"
    EAGLE = "eagle"
    BIRDIE = "birdie"
    PAR = "par"
    BOGEY = "bogey"
    DOUBLE_BOGEY = "double-bogey"
    TRIPLE_BOGEY = "triple-bogey"
    OVER = "over"

    @property
    def mark(self) -> Mark:
        return _MARKS.get(self, Mark.DOUBLE_SQUARE)


_MARKS = {
    Result.HOLE_IN_ONE: Mark.FILLED_DOUBLE_CIRCLE,
    Result.ALBATROSS: Mark.DOUBLE_CIRCLE,
    Result.EAGLE: Mark.DOUBLE_CIRCLE,
    Result.BIRDIE: Mark.CIRCLE,
    Result.PAR: Mark.NONE,
    Result.BOGEY: Mark.SQUARE,
}
_BY_TO_PAR = dict(enumerate(tuple(Result)[1:], start=-3))


def is_clear(strokes: int) -> bool:
    """A hole that is not cleared leaves at least one card."""
    return strokes <= 0


def result_of(strokes: int, rule: Rule) -> Result:
    if is_clear(strokes):
        return Result.HOLE_IN_ONE
    return _BY_TO_PAR[max(-3, min(4, strokes - rule.par))]


class HoleScore(Struct, frozen=True):
    """`strokes` and `result` are None until the hole is finished."""

    deal: int | None
    moves: str
    strokes: int | None
    result: Result | None
    longest_run: int
    undos: int
    hints: int


class Scorecard(Struct, frozen=True):
    """`holes` are those begun; the totals cover those finished."""

    rule: Rule
    finished: bool
    strokes: int
    to_par: int
    holes: tuple[HoleScore, ...]

    @property
    def par(self) -> int:
        return self.strokes - self.to_par

    @property
    def undos(self) -> int:
        return sum(hole.undos for hole in self.holes)

    @property
    def hints(self) -> int:
        return sum(hole.hints for hole in self.holes)


def scorecard(state: State) -> Scorecard:
    rule = state.course.rule
    holes = tuple(map(_hole_score, state.holes))
    strokes = [hole.strokes for hole in holes if hole.strokes is not None]
    total = sum(strokes)
    return Scorecard(rule, state.finished, total, total - rule.par * len(strokes), holes)


def _hole_score(hole: Hole) -> HoleScore:
    strokes = hole.position.strokes if hole.finished else None
    result = None if strokes is None else result_of(strokes, hole.position.rule)
    moves = "".join(hole.moves)
    return HoleScore(hole.deal, moves, strokes, result, hole.longest_run, hole.undos, hole.hints)
