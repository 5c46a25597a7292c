"""One player's result in words: for the hole just finished, or for a whole round."""

from collections.abc import Sequence

from msgspec import Struct

from golf_core import Hole, Mark, State, result_of
from golf_play.wording import dotted, strokes_text
from golf_solver import solve
from golf_text import Words


class Figure(Struct, frozen=True):
    kind: str
    label: str
    value: int


class Score(Struct, frozen=True):
    """Such as "Birdie" over "4 strokes · 1 under par". `strokes` is None if it is unfinished."""

    headline: str
    about: str = ""
    strokes: int | None = None
    under_par: bool = False
    mark: Mark = Mark.NONE
    figures: tuple[Figure, ...] = ()


def ends_round(state: State) -> bool:
    return state.finished and state.course.hole_count > 1


def holes_reported(state: State) -> Sequence[Hole]:
    return state.holes if ends_round(state) else (state.hole,)


def marked_holes(state: State) -> tuple[tuple[int, Mark], ...]:
    """A line on a scorecard: the strokes and the mark of each finished hole."""
    strokes = (hole.position.strokes for hole in state.holes if hole.finished)
    return tuple((each, result_of(each, state.course.rule).mark) for each in strokes)


def best_possible(state: State) -> int:
    """The fewest strokes with which the reported holes could be played. This runs the solver."""
    return sum(solve(hole.positions[0]).strokes for hole in holes_reported(state))


def score_of(holes: Sequence[Hole], words: Words) -> Score:
    if not holes or not holes[-1].finished:
        return Score(words("score.unfinished"))
    rule = holes[0].position.rule
    strokes, par = sum(hole.position.strokes for hole in holes), rule.par * len(holes)
    values = {
        "longest-run": max(hole.longest_run for hole in holes),
        "undos": sum(hole.undos for hole in holes),
        "hints": sum(hole.hints for hole in holes),
    }
    figures = tuple(Figure(kind, words(f"figure.{kind}"), value) for kind, value in values.items())
    headline, aside, mark = words.to_par(strokes - par), words("score.par", count=par), Mark.NONE
    if len(holes) == 1:
        headline, aside, mark = words.result(strokes, rule), headline, result_of(strokes, rule).mark
    about = dotted(strokes_text(strokes, words), aside)
    return Score(headline[:1].upper() + headline[1:], about, strokes, strokes < par, mark, figures)
