"""The ways into a game: which cards a wish leads to, and whether a kept game is taken up."""

from collections.abc import Callable
from datetime import date
from random import Random
from typing import TypeAlias

from msgspec import Struct

from golf_core import (
    MAX_DEAL,
    BadInput,
    Course,
    Game,
    Rule,
    State,
    daily_is_practice,
    read_code,
    read_deal_number,
)
from golf_play import commands
from golf_play.commands import NewDaily, NewDeal, NewRound, SameAs, Wish
from golf_play.context import Context
from golf_play.first_go import note_looks
from golf_play.games.keeping import keep
from golf_play.jobs import Lane, job
from golf_play.journal.facts import CourseKey
from golf_play.journal.games import GameRecord, coded
from golf_play.journal.store import Brief, brief_of
from golf_play.puzzles import Difficulty, difficulty_of, graded_deals
from golf_play.trouble import Trouble
from golf_solver import clearable_deal, daily_course

# It begins the id of a deal that was picked for being clearable. The id is in the log, so the
# next deal can be clearable too, whichever front end continues the game.
_CLEARABLE = "clearable-"


class Opening(Struct, frozen=True):
    """A wish whose cards have been found."""

    course: Course
    clearable: bool = False
    compare: bool = False  # whether a finished game on this course is shown, instead of a new one


CardFinder: TypeAlias = Callable[[Wish, int], Opening]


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


async def grant(me: Context, wish: Wish, *, find: CardFinder = find_cards) -> Game:
    seed = me.chance.getrandbits(64)
    if isinstance(wish, NewDeal) and wish.difficulty and wish.number is None:
        wish = NewDeal(wish.rule, _graded_deal(me, wish.rule, wish.difficulty))
    if isinstance(wish, NewDaily | SameAs):
        # Nothing is left to chance, and everybody asks for the same few.
        opening = await job(Lane.SOLVER, find, wish, 0, shared=True)
    elif isinstance(wish, NewDeal) and wish.clearable:
        opening = await job(Lane.SOLVER, find, wish, seed)
    else:
        opening = find(wish, seed)
    return _continue_or_begin(me, opening)


def typed_deal(me: Context, command: commands.TypedDeal) -> Game:
    course = Course.of_deal(read_deal_number(command.typed), command.rule)
    return _continue_or_begin(me, Opening(course))


def begin(me: Context, command: commands.Begin) -> Game:
    return (_begin if command.afresh else _continue_or_begin)(me, Opening(command.course))


def take_up(me: Context, command: commands.TakeUp) -> Game:
    """From its log, unless the journal knows of more holes, or there is no log."""
    game = me.store.load(command.game, me.stopwatch)
    record = me.journal.games.by_id.get(command.game)
    if game and not is_behind(brief_of(game.state), record):
        return keep(me, game, is_new=False)
    if not (record and record.playable):
        raise BadInput(Trouble.NO_SUCH_GAME)
    holes = record.playable
    rebuilt = coded(record.course, holes).game(record.id, record.first.began)
    if holes[-1].sealed and not rebuilt.state.finished:
        rebuilt.next_hole()
    return keep(me, Game(rebuilt.events, clock=me.stopwatch), is_new=True)


def try_from(me: Context, command: commands.TryFrom) -> Game:
    shared = read_code(command.code).state
    if command.hole >= len(shared.holes) or command.moves > len(shared.holes[command.hole].moves):
        raise BadInput(Trouble.NO_SUCH_POSITION)
    hole = shared.holes[command.hole]
    note_looks(me, [hole])
    game = _start(me, shared.course.hole(command.hole), practice=True)
    for move in hole.moves[: command.moves]:
        game.move(move)
    return keep(me, game, is_new=True)


def is_behind(brief: Brief, record: GameRecord | None) -> bool:
    """Whether the game has gone further elsewhere than in this log."""
    return record is not None and len(record.playable) > brief.holes_scored


def unfinished_logs(me: Context) -> list[Brief]:
    """The latest first."""
    games = me.journal.games.by_id
    briefs = (each for each in me.store.unfinished() if not is_behind(each, games.get(each.id)))
    return sorted(briefs, key=lambda brief: -brief.order)


def another_like(state: State) -> NewDeal | NewRound | None:
    """What "next" asks for after this game. A daily has no other."""
    course = state.course
    if course.daily:
        return None
    if course.round:
        return NewRound(course.rule)
    if course.deal and (difficulty := difficulty_of(course.deal, course.rule)):
        return NewDeal(course.rule, difficulty=difficulty)
    return NewDeal(course.rule, clearable=state.start.id.startswith(_CLEARABLE))


def is_practice(course: Course, today: date) -> bool:
    return course.daily is not None and daily_is_practice(course.daily, today)


def _graded_deal(me: Context, rule: Rule, difficulty: Difficulty) -> int:
    """One that the player has not finished, while there are any."""
    deals = graded_deals(rule, difficulty)
    fresh = [deal for deal in deals if not me.journal.games.on(CourseKey(rule, deal=deal))]
    return me.chance.choice(fresh or deals)


def _continue_or_begin(me: Context, opening: Opening) -> Game:
    kept = None if is_practice(opening.course, me.today) else _kept_game(me, opening)
    try:
        return take_up(me, commands.TakeUp(kept)) if kept else _begin(me, opening)
    except BadInput:  # Its log cannot be read, as the store has said.
        return _begin(me, opening)


def _kept_game(me: Context, opening: Opening) -> str | None:
    """An unfinished game to continue, or a finished one to show."""
    key = CourseKey.of(opening.course)
    logs = [brief for brief in unfinished_logs(me) if brief.course == key]
    shows_finished = opening.compare or key.daily
    records = [
        r for r in me.journal.games.on(key) if r.playable and (shows_finished or not r.finished)
    ]
    games: list[Brief | GameRecord] = [*(brief for brief in logs if brief.moved), *records, *logs]
    return games[0].id if games else None


def _begin(me: Context, opening: Opening) -> Game:
    course, prefix = opening.course, _CLEARABLE if opening.clearable else ""
    return keep(me, _start(me, course, is_practice(course, me.today), prefix), is_new=True)


def _start(me: Context, course: Course, practice: bool, prefix: str = "") -> Game:
    id = f"{prefix}{me.chance.getrandbits(128):032x}"
    return Game.start(course, id=id, began=me.today, practice=practice, clock=me.stopwatch)


def _genuine(course: Course) -> Course:
    """Only the solver can tell a date's true daily. Any other deal is played as a single hole."""
    return course.hole(0) if course.daily and course != daily_course(course.daily) else course
