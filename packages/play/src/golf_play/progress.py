"""Records that show progress: averages, recent holes, unaided figures and the calendar."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date
from itertools import groupby

from msgspec import Struct

from golf_core import Mark, Records, Rule, is_clear, result_of, tally
from golf_play.caddie import Handicap
from golf_play.rating import handicap_of, unrated
from golf_play.results import GameResult
from golf_play.shelf import Shelf, best_first, oldest_first

RECENT_HOLES = 30


class Figures(Struct, frozen=True):
    played: int
    cleared: int
    best: int | None
    average: float | None


class RuleProgress(Struct, frozen=True):
    par: int
    average: float | None
    longest_run: int
    recent: tuple[int, ...]  # the latest holes' strokes, the oldest first
    unaided: Figures  # of holes first finished with no undo and no hint


class Day(Struct, frozen=True):
    """A date on the calendar. Without `strokes`, its daily is begun but not finished."""

    day: date
    strokes: int | None = None
    mark: Mark | None = None
    late: bool = False


class Progress(Struct, frozen=True):
    records: Records
    rules: dict[Rule, RuleProgress]
    best_streak: int
    days: tuple[Day, ...]
    handicap: Handicap
    unrated: tuple[str, ...]  # holes that the handicap lacks: see `Player.note_loss`


def progress(shelf: Shelf, today: date) -> Progress:
    records = tally((result.outcome for result in shelf.results), today)
    late = set(records.late)
    rules = {
        rule: _rule_progress(rule, [r for r in shelf.results if r.outcome.rule is rule])
        for rule in Rule
    }
    return Progress(
        records,
        rules,
        _best_streak(set(records.attendance) - late),
        _days(shelf, late),
        handicap_of(shelf),
        unrated(shelf.results),
    )


def _rule_progress(rule: Rule, results: Collection[GameResult]) -> RuleProgress:
    counted = _once_each(sorted(results, key=best_first))
    holes = [strokes for result in oldest_first(counted) for strokes in result.outcome.strokes]
    with_unaided = (result for result in results if _unaided(result))
    unaided = _once_each(sorted(with_unaided, key=_unaided))
    return RuleProgress(
        rule.par,
        _figures(holes).average,
        max((result.longest_run for result in results), default=0),
        tuple(holes[-RECENT_HOLES:]),
        _figures([strokes for result in unaided for strokes in _unaided(result)]),
    )


def _once_each(results: Sequence[GameResult]) -> Iterable[GameResult]:
    """Of two games of one date's daily, only that which comes first."""
    return {result.outcome.daily or result.id: result for result in reversed(results)}.values()


def _unaided(result: GameResult) -> list[int]:
    return [first.strokes for first in result.firsts if first.unaided]


def _figures(holes: Sequence[int]) -> Figures:
    average = round(sum(holes) / len(holes), 2) if holes else None
    return Figures(len(holes), sum(map(is_clear, holes)), min(holes, default=None), average)


def _best_streak(on_time: Iterable[date]) -> int:
    # Along a streak, a day's number and its place in the list rise together.
    offsets = (day.toordinal() - place for place, day in enumerate(sorted(on_time)))
    return max((len(list(streak)) for _, streak in groupby(offsets)), default=0)


def _days(shelf: Shelf, late: Collection[date]) -> tuple[Day, ...]:
    days = {game.daily: Day(game.daily) for game in shelf.games if game.daily and not game.practice}
    for day, result in shelf.dailies().items():
        strokes = result.outcome.strokes[0]
        days[day] = Day(day, strokes, result_of(strokes, Rule.STANDARD).mark, day in late)
    return tuple(days[day] for day in sorted(days))
