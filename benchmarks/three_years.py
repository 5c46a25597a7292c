"""A made-up player of three years: 1,000 dailies, 3,000 singles, 200 rounds and 20 friends."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from random import Random

import msgspec

from golf_core import Course, Game, State, daily_candidates, outcome_of, share_code
from golf_core.formats.share_code import CodedGame, CodedHole, hole_code
from golf_core.position import Position
from golf_play.compat.stored import FirstFinish, GameResult

DAYS, FRIENDS = 1000, 20


def days_of(share: float) -> list[date]:
    """They end yesterday."""
    count = round(DAYS * share)
    return [date.today() - timedelta(count - number) for number in range(count)]


def games_of(share: float) -> Iterator[Game]:
    """Each day has a daily and three singles, and every fifth a round."""
    chance = Random(1)
    for number, day in enumerate(days_of(share), start=1):
        courses = [_daily(day), *(Course.of_deal(1000 + 3 * number + each) for each in range(3))]
        for course in [*courses, Course.of_round(number)] if number % 5 == 0 else courses:
            game = Game.start(course, id=f"{chance.getrandbits(128):032x}", began=day)
            while not game.state.finished:
                if game.state.hole.finished:
                    game.next_hole()
                game.move(_choose(game.state.position, chance))
            yield game


def records_of(share: float, games: list[Game] | None = None) -> bytes:
    """Their records file, of version 2, which the last release reads too."""
    chance, friends = Random(2), []
    for day in days_of(share):
        for number in range(FRIENDS):
            code, name = _played(_daily(day), chance), f"친구 {number}"
            course, touched = f"daily {day} {_daily(day).deal}", _noon(day) + number
            friends.append(
                {"course": course, "code": code, "sent_as": name, "name": name, "touched": touched}
            )
    results = [_result(game.state, place) for place, game in enumerate(games or games_of(share))]
    file = {"format": "golf-records", "version": 2, "results": results, "friends": friends}
    return msgspec.json.encode(file)


def _daily(day: date) -> Course:
    """It may not be the true one, which would take the solver to find."""
    return Course.of_daily(day, daily_candidates(day)[0])


def _choose(position: Position, chance: Random) -> str:
    moves = position.legal_moves()
    return chance.choice(moves[:-1] or moves)


def _played(course: Course, chance: Random) -> str:
    position, moves = Position.opening(course.board, course.rule), ""
    while not position.finished:
        move = _choose(position, chance)
        position, moves = position.after(move), moves + move
    return CodedGame(course, (CodedHole(moves),)).code


def _noon(day: date) -> int:
    return round(datetime.combine(day, time(12), UTC).timestamp() * 1000)


def _result(state: State, place: int) -> GameResult:
    day, run = state.start.began, max(hole.longest_run for hole in state.holes)
    code = share_code if len(state.holes) == 1 else hole_code
    firsts = tuple(
        FirstFinish(hole.position.strokes, code(state.through(number)), True, 4.25)
        for number, hole in enumerate(state.holes, start=1)
    )
    touched = _noon(day) + 100 * place
    return GameResult(outcome_of(state, day), share_code(state), touched, None, firsts, run)
