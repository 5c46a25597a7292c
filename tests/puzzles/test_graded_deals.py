import pytest

from golf_core import MAX_DEAL, Position, Rule, deal_board
from golf_play.puzzles import Difficulty, difficulty_of, graded_deals
from golf_solver import solve


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("difficulty", Difficulty)
def test_graded_deals_can_be_cleared_and_know_their_grade(rule, difficulty):
    deals = graded_deals(rule, difficulty)
    assert len(deals) == 400
    assert {difficulty_of(deal, rule) for deal in deals} == {difficulty}
    assert all(solve(Position.opening(deal_board(n), rule)).clearable for n in deals[::21])


def test_no_cards_are_offered_twice_even_under_another_rule():
    deals = [deal for rule in Rule for each in Difficulty for deal in graded_deals(rule, each)]
    assert len(set(deals)) == len(deals)


def test_other_deals_have_no_grade():
    wrap = graded_deals(Rule.WRAP, Difficulty.EASY)[0]
    assert {difficulty_of(deal, Rule.STANDARD) for deal in (1, wrap, MAX_DEAL)} == {None}
