"""The figures that show progress: averages, recent holes, first goes and streaks."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby

from msgspec import Struct

from golf_core import Records, Rule, is_clear, tally
from golf_play.caddie import Handicap
from golf_play.journal.facts import in_order
from golf_play.journal.games import GameRecord
from golf_play.journal.journal import Journal
from golf_play.rating import handicap_of

RECENT_HOLES = 30


class Scoring(Struct, frozen=True):
    played: int
    cleared: int
    best: int | None
    average: float | None


class RuleProgress(Struct, frozen=True):
    par: int
    average: float | None
    longest_run: int
    recent: tuple[int, ...]  # the latest holes' strokes, the oldest first
    unaided: Scoring  # of holes first finished with no undo and no hint
    first_goes: Scoring


class Progress(Struct, frozen=True):
    records: Records
    rules: dict[Rule, RuleProgress]
    best_streak: int
    handicap: Handicap


def progress(journal: Journal, today: date) -> Progress:
    games, first_goes = journal.games.oldest_first(), journal.stocks.first_goes()
    rules = {
        rule: _rule_progress(
            journal,
            rule,
            [record for record in games if record.course.rule is rule],
            [first.strokes for first in first_goes if first.course.rule is rule],
        )
        for rule in Rule
    }
    records = tally((record.outcome for record in games), today)
    return Progress(records, rules, best_streak(journal.games.on_time), handicap_of(journal))


def best_streak(on_time: Iterable[date]) -> int:
    # Along a streak, a day's number and its place in the list rise together.
    offsets = (day.toordinal() - place for place, day in enumerate(sorted(on_time)))
    return max((len(list(streak)) for _, streak in groupby(offsets)), default=0)


def _rule_progress(
    journal: Journal, rule: Rule, games: Sequence[GameRecord], first_goes: Sequence[int]
) -> RuleProgress:
    # Two games of one date's daily count once, by the better.
    counted = (r for r in games if not r.course.daily or r is journal.games.daily(r.course.daily))
    holes = [strokes for record in counted for strokes in record.strokes]
    unaided: dict[date | str, list[int]] = {}
    for record in games:
        if strokes := _unaided(record):
            key = record.course.daily or record.id
            unaided[key] = min(unaided.get(key, strokes), strokes)
    return RuleProgress(
        rule.par,
        _scoring(holes).average,
        max((each.longest_run for record in games for each in record.finishes), default=0),
        tuple(holes[-RECENT_HOLES:]),
        _scoring([each for strokes in unaided.values() for each in strokes]),
        _scoring(first_goes),
    )


def _unaided(record: GameRecord) -> list[int]:
    """Only a hole's first finish can have no undo."""
    latest_first = sorted(record.finishes, key=in_order, reverse=True)
    plain = (each for each in latest_first if each.moves and not (each.undos or each.hints))
    return list({each.hole: each.strokes for each in plain}.values())


def _scoring(holes: Sequence[int]) -> Scoring:
    average = round(sum(holes) / len(holes), 2) if holes else None
    return Scoring(len(holes), sum(map(is_clear, holes)), min(holes, default=None), average)
