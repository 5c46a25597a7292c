"""The ways in which a page begins a game."""

import secrets
import uuid
from datetime import date
from random import SystemRandom

from msgspec.structs import replace

from golf_core import (
    MAX_DEAL,
    BadInput,
    Course,
    Game,
    Rule,
    daily_is_practice,
    read_code,
)
from golf_server.play.messages import NewDaily, NewDeal, NewRound, Opening, Reopen, SameAs, TryFrom
from golf_server.play.results import GameResult
from golf_server.play.solver_queue import Solve
from golf_server.play.trouble import Trouble
from golf_solver import clearable_deal, daily_course

# Everybody asks for the same two or three dates, so only the first waits for the solver.
_dailies: dict[date, Course] = {}
_DAILIES_KEPT = 64


async def open_game(ask: Opening, today: date, solve: Solve) -> Game:
    match ask:
        case Reopen():
            return _reopened(ask.result)
        case TryFrom():
            return _practice(ask, today)
        case _:
            course = await _course(ask, solve)
            practice = course.daily is not None and daily_is_practice(course.daily, today)
            return Game.start(course, id=uuid.uuid4().hex, began=today, practice=practice)


async def _course(ask: NewDeal | NewRound | NewDaily | SameAs, solve: Solve) -> Course:
    match ask:
        case NewDeal(clearable=True, number=None):
            return Course.of_deal(await solve(_clearable_deal, ask.rule), ask.rule)
        case NewDeal():
            return Course.of_deal(_any_number() if ask.number is None else ask.number, ask.rule)
        case NewRound():
            return Course.of_round(_any_number(), ask.rule)
        case NewDaily():
            return await _daily(ask.day, solve)
        case SameAs():
            course = read_code(ask.code).state.course
            # The core cannot tell a date's real daily from its other candidates.
            is_false_daily = course.daily and course != await _daily(course.daily, solve)
            return course.hole(0) if is_false_daily else course


async def _daily(day: date, solve: Solve) -> Course:
    if day not in _dailies:
        course = await solve(daily_course, day)
        if len(_dailies) >= _DAILIES_KEPT:
            _dailies.clear()
        _dailies[day] = course
    return _dailies[day]


def _any_number() -> int:
    return secrets.randbelow(MAX_DEAL) + 1


def _clearable_deal(rule: Rule) -> int:
    return clearable_deal(rule, SystemRandom())


def _practice(ask: TryFrom, today: date) -> Game:
    shared = read_code(ask.code).state
    if ask.hole >= len(shared.holes) or ask.moves > len(shared.holes[ask.hole].moves):
        raise BadInput(Trouble.NO_SUCH_POSITION)
    game = Game.start(shared.course.hole(ask.hole), id=uuid.uuid4().hex, began=today, practice=True)
    for move in shared.holes[ask.hole].moves[: ask.moves]:
        game.move(move)
    return game


def _reopened(result: GameResult) -> Game:
    """It takes the old game's id, so that it still counts once."""
    shared = read_code(result.code or "")
    start = replace(shared.state.start, id=result.outcome.id, began=result.outcome.began)
    return Game([start, *shared.events[1:]])
