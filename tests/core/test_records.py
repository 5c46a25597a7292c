from datetime import date, timedelta

import pytest

from golf_core import (
    Course,
    Outcome,
    Result,
    Rule,
    RuleRecord,
    daily_is_practice,
    is_new_record,
    outcome_of,
    tally,
)
from support.games import eight_under, finish, finish_hole, game_of

TODAY = date(2026, 3, 9)  # the day after clocks change in America


def day(offset):
    return TODAY + timedelta(offset)


def daily(of, began=None, finished=None):
    began = of if began is None else began
    finished = began if finished is None else finished
    return Outcome(f"{of}-{began}", Rule.STANDARD, (2,), day(began), day(finished), day(of))


@pytest.mark.parametrize(
    ("began", "finished", "late"),
    [(0, 0, False), (0, 1, False), (-1, -1, False), (-1, 1, False), (1, 1, True), (0, 2, True)],
)
def test_a_daily_is_on_time_if_begun_by_its_date_and_finished_by_the_next(began, finished, late):
    assert daily(0, began, finished).late is late


@pytest.mark.parametrize(
    ("dailies", "streak"),
    [
        ([daily(-2), daily(-1), daily(0)], 3),
        ([daily(-2), daily(-1)], 2),
        ([daily(-3), daily(-2)], 0),
        ([daily(-2), daily(-1, began=0), daily(0)], 1),
        ([daily(0), daily(1, began=0)], 1),
    ],
)
def test_a_streak_lives_until_today_ends_and_a_late_daily_mends_nothing(dailies, streak):
    assert tally(dailies, TODAY).streak == streak


def test_two_games_of_one_daily_count_once_by_the_first():
    records = tally([daily(-3, began=0), daily(-3)], TODAY)
    assert (records.attendance, records.late) == ((day(-3),), ())
    assert records.rules[Rule.STANDARD].played == 1


def test_a_daily_after_tomorrows_is_practice():
    assert [daily_is_practice(day(n), TODAY) for n in (-9, 0, 1, 2)] == [False, False, False, True]


def test_a_hole_keeps_its_finish_through_an_undo():
    game = finish(game_of(1))
    strokes = game.state.position.strokes
    game.restart()
    assert outcome_of(game.state, TODAY).strokes == (strokes,)


def test_practice_and_unfinished_holes_count_for_nothing():
    assert outcome_of(finish(game_of(1, practice=True)).state, TODAY) is None
    assert outcome_of(game_of(1, "d").state, TODAY) is None


def test_a_rounds_holes_count_one_by_one_but_only_a_whole_round_has_a_total():
    games = [eight_under(), finish_hole(game_of(Course.of_round(1), id="begun"))]
    record = tally([outcome_of(game.state, TODAY) for game in games], TODAY).rules[Rule.STANDARD]
    assert (record.played, record.cleared, record.best, record.best_round) == (10, 1, -2, 37)
    assert record.results[Result.EAGLE] == 1


@pytest.mark.parametrize(
    ("strokes", "best", "best_round", "new"),
    [
        ([5], None, None, True),
        ([6], None, None, False),
        ([8], 9, None, True),
        ([9], 9, None, False),
        ([4] * 8, 1, 40, False),
        ([4] * 9, 1, 40, True),
    ],
)
def test_a_new_record_beats_the_old_one_or_is_a_first_at_par(strokes, best, best_round, new):
    assert is_new_record(strokes, Rule.STANDARD, RuleRecord(1, 0, best, best_round, {})) is new
