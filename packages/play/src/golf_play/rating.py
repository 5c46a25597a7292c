"""Has the caddie rate first goes, for the handicap and for what is shared."""

from collections.abc import Iterable

from golf_core import Move
from golf_play.caddie import HANDICAP_HOLES, Handicap, Question, handicap, loss_of
from golf_play.context import Context
from golf_play.journal.facts import Finish, Rated
from golf_play.journal.journal import Journal
from golf_play.reviewing import consulting


def handicap_of(journal: Journal) -> Handicap:
    ratings = map(journal.rating, journal.stocks.first_goes())
    return handicap([rating.lost / 100 for rating in ratings if rating])


def unrated(journal: Journal) -> list[Finish]:
    """The first goes that the handicap lacks, the latest first."""
    latest = journal.stocks.first_goes()[-HANDICAP_HOLES:]
    return [finish for finish in reversed(latest) if not journal.rating(finish)]


def question_of(finish: Finish) -> Question:
    course = finish.course.course().hole(finish.hole)
    return Question(course.rule, course.board, tuple(map(Move, finish.moves)))


async def rate(me: Context, first_goes: Iterable[Finish]) -> None:
    for finish in first_goes:
        if me.journal.rating(finish):
            continue
        review = await consulting(question_of(finish))
        # Another request may have waited for the same answer.
        if not me.journal.rating(finish):
            lost = max(0, round(100 * loss_of(review)))
            me.note(Rated(game=finish.game, hole=finish.hole, lost=lost, caddie=review.strokes))
