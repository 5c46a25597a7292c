"""A page's questions to the caddie. Each hole is one job, so that none holds a runner for long."""

from collections.abc import Sequence

from golf_core import BadInput, Hole, State, read_code, share_code
from golf_play.caddie import Question, caddie_game, consult, summary
from golf_play.caddie.lines import opening_questions
from golf_play.replay import Whose, caddies_commentary, line_of
from golf_play.scores import holes_reported
from golf_play.session import requests as ask
from golf_play.session.runners import Runner
from golf_play.trouble import Trouble
from golf_solver import CaddieReview

# A result, its review and its handicap ask about one hole, and everybody about the daily.
_reviews: dict[Question, CaddieReview] = {}
_REVIEWS_KEPT = 256


async def about_the_caddie(question: ask.AboutTheCaddie, solve: Runner, ponder: Runner) -> object:
    state = await solve(state_of, question.code)
    match question:
        case ask.CaddieSummary():
            holes = holes_reported(state)
            if not holes[-1].finished:
                raise BadInput(Trouble.NO_SUCH_POSITION)
            return summary(await _consult([Question.of(hole) for hole in holes], ponder))
        case ask.CaddieView():
            hole = _hole(state, question.hole)
            (review,) = await _consult([Question.of(hole)], ponder)
            return await solve(caddies_commentary, hole, review)
        case ask.ReviewLine():
            hole = _hole(state, question.hole)
            if question.whose is Whose.BEST:
                return await solve(line_of, state, question.hole)
            (review,) = await _consult([Question.of(hole)], ponder)
            return await solve(line_of, state, question.hole, review.line)
        case ask.CaddieGame():
            reviews = await _consult(opening_questions(state.course), ponder)
            return share_code(await solve(caddie_state, state, reviews))


async def reviews_of(state: State, ponder: Runner) -> list[CaddieReview]:
    return await _consult([Question.of(hole) for hole in state.holes], ponder)


def state_of(code: str) -> State:
    return read_code(code).state


def caddie_state(state: State, reviews: Sequence[CaddieReview]) -> State:
    return caddie_game(state.course, reviews).state


def _hole(state: State, index: int) -> Hole:
    if index >= len(state.holes):
        raise BadInput(Trouble.NO_SUCH_POSITION)
    return state.holes[index]


async def _consult(questions: Sequence[Question], ponder: Runner) -> list[CaddieReview]:
    reviews = []
    for question in questions:
        kept = question in _reviews
        review = _reviews.pop(question) if kept else await ponder(consult, question)
        if len(_reviews) >= _REVIEWS_KEPT:
            del _reviews[next(iter(_reviews))]
        _reviews[question] = review
        reviews.append(review)
    return reviews
