"""The caddie's view of one hole: its graph, and every move."""

from math import ceil, floor

from msgspec import Struct

from golf_core import Hole
from golf_play.caddie.grades import error_of
from golf_play.caddie.moves import ReviewedMove, reviewed_move
from golf_play.caddie.phrases import Phrase, say, tenths
from golf_play.caddie.summary import Summary, summary
from golf_play.wording import numeral
from golf_solver import CaddieReview

_AXIS_STEPS, _MOST_GAPS = (1, 2, 5, 10, 20), 4


class Point(Struct, frozen=True):
    """Where the hole is heading: the strokes that the best play averages from here."""

    strokes: float
    error: float  # 0 unless it is an estimate, which is drawn as one
    says: Phrase


class CaddieView(Struct, frozen=True):
    """`points[i]` is the position after i moves, and `moves[i]` is the move made there."""

    points: tuple[Point, ...]
    axis: tuple[int, ...]  # evenly spaced values to label, rising; they span every point
    moves: tuple[ReviewedMove, ...]
    mistakes: tuple[int, ...]  # indices into `moves`: each is a place to stop and try again
    headline: Phrase
    summary: Summary | None  # once the hole is finished
    line: str  # the caddie's own moves


def caddie_view(hole: Hole, review: CaddieReview) -> CaddieView:
    """`review` is the answer to `Question.of(hole)`."""
    moves = tuple(reviewed_move(hole, review, index) for index in range(len(hole.moves)))
    mistakes = tuple(index for index, move in enumerate(moves) if move.grade)
    points = list(map(_point, review.expected, review.exact))
    if hole.finished:
        strokes = hole.position.strokes
        points[-1] = Point(float(strokes), 0.0, ended_on(strokes))
    count = len(mistakes)
    return CaddieView(
        points=tuple(points),
        axis=_axis(points),
        moves=moves,
        mistakes=mistakes,
        headline=say("caddie.mistakes", count=count) if count else say("caddie.no-mistakes"),
        summary=summary([review]) if hole.finished else None,
        line=review.line,
    )


def ended_on(strokes: int) -> Phrase:
    return say("caddie.point.end", strokes=numeral(strokes))


def _point(strokes: float, exact: bool) -> Point:
    key = "caddie.exact.point" if exact else "caddie.estimate.point"
    return Point(strokes, error_of(exact), say(key, strokes=tenths(strokes)))


def _axis(points: list[Point]) -> tuple[int, ...]:
    low = min(point.strokes - point.error for point in points)
    return axis_between(low, max(point.strokes + point.error for point in points))


def axis_between(low: float, high: float) -> tuple[int, ...]:
    """A few round values, evenly spaced, that span both."""
    for step in _AXIS_STEPS:
        first = floor(low / step)
        last = max(ceil(high / step), first + 2)
        if last - first <= _MOST_GAPS:
            break
    return tuple(mark * step for mark in range(first, last + 1))
