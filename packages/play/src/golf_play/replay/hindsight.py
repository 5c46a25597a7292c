"""The solver's view of a hole, which knows the order of the stock."""

from functools import partial

from golf_core import Hole
from golf_play.caddie.view import axis_between
from golf_play.replay.commentary import (
    Commentary,
    Entry,
    Label,
    Mark,
    Moment,
    Sign,
    plain,
    worded,
)
from golf_play.replay.pacing import seconds_at
from golf_play.wording import numeral
from golf_solver import Review
from golf_text.bilingual import Bilingual, bilingual
from golf_text.hindsight import move_text

_NAMES = {Sign.COSTLY: "study.costly", Sign.LOST_CLEAR: "review.lost-clear-mark"}
_LEAST_SPAN = 4  # strokes, so that one lost stroke does not look like a cliff


def hindsight(hole: Hole, review: Review) -> Commentary:
    stops = tuple(step for step, cost in enumerate(review.costs) if cost)
    headline = worded("study.costly-moves", count=len(stops))
    low, high = review.best[0], review.best[-1]
    return Commentary(
        title=worded("review.graph"),
        axis=axis_between(low, max(high, low + _LEAST_SPAN)),
        moments=tuple(_moment(hole, review, step) for step in range(len(review.best))),
        headline=headline if stops else worded("review.flawless"),
        about=worded("review.hindsight"),
        marks=tuple(_mark(review, step) for step in stops),
        stops=stops,
        next_stop=worded("study.next-costly"),
        account=_account(review) if hole.finished else (),
    )


def about_move(hole: Hole, review: Review, number: int) -> Bilingual:
    """Moves count from 1, and 0 is the opening."""
    wording = partial(move_text, hole=hole, best=review.best, better=review.better, number=number)
    return bilingual(wording)


def _moment(hole: Hole, review: Review, step: int) -> Moment:
    best, last = review.best[step], len(hole.moves)
    shown = plain(numeral(best))
    better = review.better[step] if step < last else None
    if better is None:
        return Moment(best, shown, about_move(hole, review, step), seconds_at(step, last))
    mark = _mark(review, step)
    labels = (
        Label(better, worded("caddie.label.best"), best=True, played=False, right=True),
        Label(hole.moves[step], mark.strokes, best=False, played=True, right=False),
    )
    says, seconds = about_move(hole, review, step + 1), seconds_at(step, last, marked=True)
    return Moment(best, shown, says, seconds, sign=mark.sign, labels=labels)


def _mark(review: Review, step: int) -> Mark:
    sign = Sign.LOST_CLEAR if step + 1 == review.lost_clear_at else Sign.COSTLY
    strokes = plain(f"+{review.costs[step]}")
    return Mark(step, sign, worded(_NAMES[sign]), worded("watch.move", number=step + 1), strokes)


def _account(review: Review) -> tuple[Entry, ...]:
    return (
        Entry(worded("figure.best-possible"), numeral(review.best[0])),
        Entry(worded("study.account.costly"), f"+{sum(review.costs)}"),
        Entry(worded("study.account.strokes"), numeral(review.best[-1]), total=True),
    )
