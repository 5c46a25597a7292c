"""The ways into a game: which cards a wish leads to, and whether a kept game is taken up."""

from datetime import date
from random import Random
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from golf_core import (
    MAX_DEAL,
    BadInput,
    Course,
    Event,
    Game,
    Rule,
    State,
    daily_is_practice,
    read_code,
)
from golf_play.results import GameResult, course_key
from golf_play.shelf import Brief, Shelf
from golf_play.trouble import Trouble
from golf_solver import clearable_deal, daily_course

Index: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53)]

# It begins the id of a deal that was picked for being clearable. The id is in the log, so the
# next deal can be clearable too, whichever front end continues the game.
_CLEARABLE = "clearable-"


class _Wish(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class NewDeal(_Wish, frozen=True, tag="new-deal"):
    """Without a number, the deal is a random one."""

    rule: Rule
    number: Index | None = None
    clearable: bool = False


class NewRound(_Wish, frozen=True, tag="new-round"):
    rule: Rule


class NewDaily(_Wish, frozen=True, tag="new-daily"):
    day: date


class SameAs(_Wish, frozen=True, tag="same-as"):
    """The cards of a share code. `again` asks for a fresh game even if one has been finished."""

    code: str
    again: bool = False


class TryFrom(_Wish, frozen=True, tag="try-from"):
    """Practice, after so many of the moves of a shared game's hole, counted from 0."""

    code: str
    hole: Index
    moves: Index


Wish: TypeAlias = NewDeal | NewRound | NewDaily | SameAs


class Opening(Struct, frozen=True):
    """A wish whose cards have been found."""

    course: Course
    clearable: bool = False
    compare: bool = False  # whether a finished game on this course is shown, instead of a new one


def find_cards(wish: Wish, seed: int) -> Opening:
    """This may run the solver. Whatever is left to chance follows from `seed`."""
    chance = Random(seed)
    match wish:
        case NewDeal(number=None, clearable=True):
            deal = clearable_deal(wish.rule, chance)
            return Opening(Course.of_deal(deal, wish.rule), clearable=True)
        case NewDeal():
            deal = chance.randint(1, MAX_DEAL) if wish.number is None else wish.number
            return Opening(Course.of_deal(deal, wish.rule))
        case NewRound():
            return Opening(Course.of_round(chance.randint(1, MAX_DEAL), wish.rule))
        case NewDaily():
            return Opening(daily_course(wish.day))
        case SameAs():
            return Opening(_genuine(read_code(wish.code).state.course), compare=not wish.again)


def is_slow(wish: Wish) -> bool:
    """Whether `find_cards` may run the solver for it."""
    return wish.clearable if isinstance(wish, NewDeal) else not isinstance(wish, NewRound)


def game_to_take_up(opening: Opening, shelf: Shelf, today: date) -> Brief | GameResult | None:
    """An unfinished game to continue, a finished one to show, or None if a new one begins."""
    course = opening.course
    if _is_practice(course, today):
        return None
    key = course_key(course)
    unfinished = [g for g in shelf.games if g.course == key and not (g.finished or g.practice)]
    moved = [game for game in unfinished if game.moved]
    if moved:
        return moved[0]
    if opening.compare or course.daily:
        for result in shelf.results_on(course):
            if result.code or shelf.game(result.id):
                return result
    return next(iter(unfinished), None)


def new_id(chance: Random) -> str:
    return f"{chance.getrandbits(128):032x}"


def first_events(opening: Opening, id: str, today: date) -> list[Event]:
    practice = _is_practice(opening.course, today)
    id = _CLEARABLE + id if opening.clearable else id
    return list(Game.start(opening.course, id=id, began=today, practice=practice).events)


def practice_events(wish: TryFrom, id: str, today: date) -> list[Event]:
    shared = read_code(wish.code).state
    if wish.hole >= len(shared.holes) or wish.moves > len(shared.holes[wish.hole].moves):
        raise BadInput(Trouble.NO_SUCH_POSITION)
    game = Game.start(shared.course.hole(wish.hole), id=id, began=today, practice=True)
    for move in shared.holes[wish.hole].moves[: wish.moves]:
        game.move(move)
    return list(game.events)


def events_of_result(result: GameResult) -> list[Event]:
    """For a game whose log is elsewhere. It keeps its id, so that it still counts once."""
    if result.code is None:
        raise BadInput(Trouble.NO_SUCH_GAME)
    shared = read_code(result.code)
    start = replace(shared.state.start, id=result.id, began=result.outcome.began)
    return [start, *shared.events[1:]]


def another_like(state: State) -> NewDeal | NewRound | None:
    """What "next" asks for after this game. A daily has no other."""
    course = state.course
    if course.daily:
        return None
    if course.round:
        return NewRound(course.rule)
    return NewDeal(course.rule, clearable=state.start.id.startswith(_CLEARABLE))


def _is_practice(course: Course, today: date) -> bool:
    return course.daily is not None and daily_is_practice(course.daily, today)


def _genuine(course: Course) -> Course:
    """Only the solver can tell a date's true daily. Any other deal is played as a single hole."""
    return course.hole(0) if course.daily and course != daily_course(course.daily) else course
