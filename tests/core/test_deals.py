from datetime import date

import pytest

from golf_core import (
    MAX_DEAL,
    BadInput,
    Course,
    Malformed,
    Mode,
    Rule,
    daily_candidates,
    deal_board,
    round_deals,
)
from support.reference import rows


@pytest.mark.parametrize("row", rows("deals.tsv"), ids=lambda row: row["deal"])
def test_a_numbered_deal_has_the_known_cards(row):
    board = deal_board(int(row["deal"]))
    assert " / ".join(" ".join(column) for column in board.columns) == row["columns"]
    assert (board.waste, " ".join(board.stock)) == (row["waste"], row["stock"])


@pytest.mark.parametrize("row", rows("rounds.tsv"), ids=lambda row: row["round"])
def test_a_round_has_the_known_deals(row):
    course, deals = Course.of_round(int(row["round"])), list(map(int, row["deals"].split()))
    assert [course.hole(index).deal for index in range(course.hole_count)] == deals


def test_each_known_daily_is_among_its_dates_candidates():
    for row in rows("daily.tsv"):
        assert int(row["deal"]) in daily_candidates(date.fromisoformat(row["date"]))


@pytest.mark.parametrize("number", [0, -1, MAX_DEAL + 1])
@pytest.mark.parametrize("recipe", [deal_board, round_deals])
def test_a_number_out_of_range_is_refused(recipe, number):
    with pytest.raises(BadInput, match=f"from 1 to 2147483647, not {number}"):
        recipe(number)


def test_a_course_cannot_name_one_deal_and_hold_another():
    with pytest.raises(BadInput) as refusal:
        Course(mode=Mode.SINGLE, rule=Rule.WRAP, deal=1, board=deal_board(2))
    assert refusal.value.cause is Malformed.WRONG_CARDS


def test_any_old_deal_cannot_pass_for_a_daily():
    with pytest.raises(BadInput) as refusal:
        Course.of_daily(date(2026, 12, 25), 1)
    assert refusal.value.cause is Malformed.WRONG_COURSE
