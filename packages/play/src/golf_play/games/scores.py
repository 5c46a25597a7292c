"""One player's result in words: for the hole just finished, or for a whole round."""

from collections.abc import Sequence

from msgspec import Struct

from golf_core import Hole, Mark, State, result_of
from golf_play.jobs import Lane, job
from golf_play.wording import dotted, strokes_text
from golf_solver import solve
from golf_text import Words


class Score(Struct, frozen=True):
    """Such as "Birdie" over "4 strokes · 1 under par". `strokes` is None if it is unfinished."""

    headline: str
    about: str = ""
    strokes: int | None = None
    under_par: bool = False
    mark: Mark = Mark.NONE


def ends_round(state: State) -> bool:
    return state.finished and state.course.hole_count > 1


def holes_reported(state: State) -> Sequence[Hole]:
    return state.holes if ends_round(state) else (state.hole,)


async def best_possible(state: State) -> int:
    """The fewest strokes with which the reported holes could be played."""
    solving = (
        job(Lane.SOLVER, solve, hole.positions[0], shared=True) for hole in holes_reported(state)
    )
    return sum([(await each).strokes for each in solving])


def score_of(holes: Sequence[Hole], words: Words) -> Score:
    if not holes or not holes[-1].finished:
        return Score(words("score.unfinished"))
    rule = holes[0].position.rule
    strokes, par = sum(hole.position.strokes for hole in holes), rule.par * len(holes)
    headline, aside = words.to_par(strokes - par), words("score.par", count=par)
    if len(holes) == 1 and words.has_name(strokes, rule):
        headline, aside = words.result(strokes, rule), headline
    mark = result_of(strokes, rule).mark if len(holes) == 1 else Mark.NONE
    about = dotted(strokes_text(strokes, words), aside)
    return Score(headline[:1].upper() + headline[1:], about, strokes, strokes < par, mark)
