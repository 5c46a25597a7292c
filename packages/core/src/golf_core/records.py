"""What counts in a player's records. The desktop and the browser both keep `Outcome`s."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from datetime import date

from msgspec import Struct

from golf_core.deals import ROUND_HOLES
from golf_core.rules import Rule
from golf_core.scores import Result, is_clear, result_of
from golf_core.state import State


class Outcome(Struct, frozen=True, omit_defaults=True):
    """What one game adds to the records. Dates are the player's local ones."""

    id: str
    rule: Rule
    strokes: tuple[int, ...]  # each hole's best finish; a sealed hole's as it was sealed
    began: date
    first_finished: date
    daily: date | None = None

    @property
    def standing(self) -> tuple[int, int]:
        """The least is the best: more holes finished, and then fewer strokes."""
        return -len(self.strokes), sum(self.strokes)

    @property
    def late(self) -> bool:
        if self.daily is None:
            return False
        days_of_grace = 1 if self.began <= self.daily else 0
        return (self.first_finished - self.daily).days > days_of_grace


class RuleRecord(Struct, frozen=True):
    played: int
    cleared: int
    best: int | None
    best_round: int | None
    results: dict[Result, int]


class Records(Struct, frozen=True):
    """`attendance` is every daily finished; `late` is those of them that were not on time."""

    rules: dict[Rule, RuleRecord]
    attendance: tuple[date, ...]
    late: tuple[date, ...]
    streak: int


def outcome_of(state: State, first_finished: date) -> Outcome | None:
    """None for practice, and until a hole has been finished."""
    strokes = tuple(hole.position.strokes for hole in state.at_best.holes if hole.finished)
    start, course = state.start, state.course
    if start.practice or not strokes:
        return None
    began = start.began or first_finished
    return Outcome(start.id, course.rule, strokes, began, first_finished, course.daily)


def daily_is_practice(day: date, today: date) -> bool:
    """Tomorrow's daily counts, for the sake of friends in other time zones. A later one doesn't."""
    return (day - today).days > 1


def is_new_record(strokes: Sequence[int], rule: Rule, earlier: RuleRecord) -> bool:
    """Whether the last of a game's holes beats `earlier`, alone or by completing a round."""
    # With no record yet, a first one is worth a word only if it is par or better.
    hole = rule.par + 1 if earlier.best is None else earlier.best
    whole = ROUND_HOLES * rule.par + 1 if earlier.best_round is None else earlier.best_round
    return strokes[-1] < hole or (len(strokes) == ROUND_HOLES and sum(strokes) < whole)


def tally(outcomes: Iterable[Outcome], today: date) -> Records:
    """Two games of one date's daily count once: by the better, and on time if either was."""
    worst_first = sorted(outcomes, key=lambda outcome: outcome.standing, reverse=True)
    games = {outcome.daily or outcome.id: outcome for outcome in worst_first}.values()
    attendance = {game.daily for game in games if game.daily}
    on_time = {game.daily for game in worst_first if game.daily and not game.late}
    rules = {rule: _rule_record(rule, games) for rule in Rule}
    late = attendance - on_time
    return Records(rules, tuple(sorted(attendance)), tuple(sorted(late)), streak_of(on_time, today))


def _rule_record(rule: Rule, outcomes: Iterable[Outcome]) -> RuleRecord:
    games = [outcome.strokes for outcome in outcomes if outcome.rule is rule]
    holes = Counter(strokes for game in games for strokes in game)
    results = dict.fromkeys(Result, 0)
    for strokes, count in holes.items():
        results[result_of(strokes, rule)] += count
    return RuleRecord(
        played=holes.total(),
        cleared=sum(count for strokes, count in holes.items() if is_clear(strokes)),
        best=min(holes, default=None),
        best_round=min((sum(game) for game in games if len(game) == ROUND_HOLES), default=None),
        results=results,
    )


def streak_of(on_time: Container[date], today: date) -> int:
    # A streak stays alive until today ends.
    last = today.toordinal() if today in on_time else today.toordinal() - 1
    streak = 0
    while last > streak and date.fromordinal(last - streak) in on_time:
        streak += 1
    return streak
