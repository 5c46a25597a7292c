"""The caddie's and the solver's views of a game. Each is a look at the stock."""

from collections.abc import Iterable

from msgspec.structs import replace

from golf_core import BadInput, Hole, State, read_code, share_code
from golf_play import commands
from golf_play.caddie import Question as Question
from golf_play.caddie import best_line as best_line
from golf_play.caddie import consult
from golf_play.context import Context
from golf_play.first_go import note_look, note_looks, warning, would_cost_first_go
from golf_play.jobs import Job, Lane, job
from golf_play.journal.facts import cards_key
from golf_play.replay import Commentary, Line, Replay, Whose, caddies_commentary, line_of, replay_of
from golf_play.trouble import Trouble
from golf_play.views import Sheet, ShowReplay
from golf_solver import CaddieReview, daily_course


def consulting(question: Question) -> Job[CaddieReview]:
    return job(Lane.CADDIE, consult, question, shared=True)


async def reviews_of(questions: Iterable[Question]) -> list[CaddieReview]:
    """Each hole is one job, so that none holds the caddie for long."""
    return [await consulting(question) for question in questions]


def watch(me: Context, command: commands.Watch) -> Sheet | ShowReplay:
    state = read_code(command.code).state if command.code else me.in_hand.state
    whole = len(state.holes)
    if command.hole is not None and command.hole < whole - 1 and not state.hole.finished:
        # An earlier hole of a round can be reviewed with no look at the one in play.
        state = state.through(whole - 1)
    if me.profile.warn_first_go and not command.sure and would_cost_first_go(me, state.holes):
        return warning(replace(command, sure=True), "watch", me.words)
    note_looks(me, state.holes)
    in_hand = not command.code and len(state.holes) == whole
    return ShowReplay(share_code(me.in_hand.state if in_hand else state), command.hole, in_hand)


async def review(me: Context, command: commands.Review) -> Replay:
    state = me.in_hand.state if command.code is None else read_code(command.code).state
    note_looks(me, state.holes)
    replay = await job(Lane.SOLVER, _replay_of, share_code(state), shared=True)
    # A code does not say which moves a hint chose.
    pairs = zip(replay.holes, state.holes, strict=True)
    return replace(replay, holes=tuple(replace(each, hinted=hole.hinted) for each, hole in pairs))


async def caddie_view(me: Context, command: commands.CaddieView) -> Commentary:
    hole = _look_at(me, read_code(command.code).state, command.hole)
    return await job(Lane.SOLVER, caddies_commentary, hole, await consulting(Question.of(hole)))


async def review_line(me: Context, command: commands.ReviewLine) -> Line:
    state = read_code(command.code).state
    hole = _look_at(me, state, command.hole)
    if command.whose is Whose.BEST:
        return await job(Lane.SOLVER, line_of, state, command.hole)
    caddie = await consulting(Question.of(hole))
    return await job(Lane.SOLVER, line_of, state, command.hole, caddie.line, caddie)


async def review_page(
    me: Context, command: commands.ReviewPage
) -> tuple[State, list[CaddieReview]]:
    """What the page is made from. Making it is `golf_web`'s job."""
    state = me.in_hand.state
    note_looks(me, state.holes)
    return state, await reviews_of(map(Question.of, state.holes if command.caddie else ()))


async def saw_stock(me: Context, command: commands.SawStock) -> None:
    if command.code:
        note_looks(me, read_code(command.code).state.holes)
    if command.cards:
        note_look(me, cards_key(command.cards))
    if command.daily:
        course = await job(Lane.SOLVER, daily_course, command.daily, shared=True)
        note_look(me, cards_key(course.board.cards))


def _look_at(me: Context, state: State, index: int) -> Hole:
    if index >= len(state.holes):
        raise BadInput(Trouble.NO_SUCH_POSITION)
    note_looks(me, [state.holes[index]])
    return state.holes[index]


def _replay_of(code: str) -> Replay:
    return replay_of(read_code(code).state)
