"""A game's result: what is kept of it for the records, with or without its log."""

from datetime import date, datetime
from itertools import zip_longest
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from golf_core import Course, Hole, NextHole, Outcome, Rule, State, outcome_of, share_code
from golf_core.formats.share_code import hole_code

Code: TypeAlias = Annotated[str, Meta(max_length=1000)]
Strokes: TypeAlias = Annotated[int, Meta(ge=-16, le=35)]
# Milliseconds on the player's clock. The bound keeps it exact in a browser.
Touched: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53)]


class FirstFinish(Struct, frozen=True, omit_defaults=True):
    """A hole's first finish, which is the only one that can be unaided."""

    strokes: Strokes
    code: Code  # of that hole alone
    unaided: bool = False
    # Strokes lost by choice, once the caddie has looked at an unaided finish.
    lost: Annotated[float, Meta(ge=0, le=1000)] | None = None


class GameResult(Struct, frozen=True, omit_defaults=True):
    """Results from version 1 of the formats have only `outcome`, `touched` and a daily's `code`."""

    outcome: Outcome
    code: Code | None = None  # of the best finish
    touched: Touched = 0
    course: Annotated[str, Meta(max_length=200)] | None = None  # see `course_key`
    firsts: Annotated[tuple[FirstFinish, ...], Meta(max_length=9)] = ()
    longest_run: Annotated[int, Meta(ge=0, le=35)] = 0
    sealed: bool = False  # a round has gone on from its last finished hole, which now stands

    @property
    def id(self) -> str:
        return self.outcome.id

    @property
    def is_sound(self) -> bool:
        """An `Outcome` that came from outside has not been checked."""
        strokes = self.outcome.strokes
        possible = all(-16 <= each <= 35 for each in strokes)
        return possible and 1 <= len(strokes) <= 9 and 1 <= len(self.id) <= 64


def course_key(course: Course) -> str:
    """Equal for equal courses, and short enough to keep beside every game and result."""
    number = course.round or course.deal or "".join(course.board.cards)
    return key_of(course.mode, course.rule, course.daily, number)


def key_of(mode: str, rule: Rule, daily: date | None, number: int | str | None) -> str:
    return f"{mode} {daily or rule} {number}"


def touch_at(moment: datetime) -> int:
    return max(0, round(moment.timestamp() * 1000))


def result_of_game(state: State, first_finished: date, touched: int = 0) -> GameResult | None:
    """None for practice, and until a hole has been finished."""
    outcome = outcome_of(state, first_finished)
    if outcome is None:
        return None
    firsts = tuple(
        _first_finish(state.through(number), hole.first_finish)
        for number, hole in enumerate(state.holes, start=1)
        if hole.first_finish
    )
    run, sealed = max(hole.record_run for hole in state.holes), not state.hole.best_finish
    code = share_code(state.at_best.through(len(outcome.strokes)))
    return GameResult(outcome, code, touched, course_key(state.course), firsts, run, sealed)


def has_new_result(state: State) -> bool:
    """Whether the last event can have changed the result: it finished a hole, or sealed one."""
    return state.hole.finished or isinstance(state.last, NextHole)


def merged(one: GameResult | None, other: GameResult) -> GameResult:
    """Two accounts of one game as one, which is worse than neither."""
    if one is None:
        return other
    # The sort is stable, so `one`, the account that is already kept, wins every tie.
    earlier, later = sorted((one, other), key=lambda result: result.outcome.first_finished)
    better = min((earlier, later), key=_which_counts)
    both = GameResult(
        replace(better.outcome, first_finished=earlier.outcome.first_finished),
        better.code,
        max(one.touched, other.touched),
        one.course or other.course,
        tuple(_earlier_first(*pair) for pair in zip_longest(earlier.firsts, later.firsts)),
        max(one.longest_run, other.longest_run),
        better.sealed,
    )
    # Looking at a game again does not make it a later one.
    return one if replace(both, touched=one.touched) == one else both


def _which_counts(result: GameResult) -> tuple[int, ...]:
    holes, strokes = result.outcome.standing
    return holes, not result.sealed, strokes, result.code is None


def _first_finish(state: State, hole: Hole) -> FirstFinish:
    state = replace(state, hole=hole)
    code = share_code(state) if state.course.hole_count == 1 else hole_code(state)
    return FirstFinish(hole.position.strokes, code, unaided=not (hole.undos or hole.hints))


def _earlier_first(earlier: FirstFinish, later: FirstFinish) -> FirstFinish:
    """Either may be missing. Of two copies of one finish, the caddie may have seen only one."""
    if earlier and later and earlier.code == later.code and earlier.lost is None:
        return later
    return earlier or later
