from datetime import date, timedelta
from random import Random

import pytest

from golf_core import Illegal, IllegalMove, Move, Rule
from golf_solver import Hint, both_hints, clearable_deal, daily_course, hint_for, solve
from golf_text import Language, Words
from golf_text.hindsight import hint_text
from support.games import finish, game_of, position_of


def press(game):
    hint = hint_for(game.state.hole)
    game.hint(hint.move, hint.best)
    return hint


@pytest.mark.parametrize("days", range(30))
def test_following_only_hints_clears_the_daily(days):
    game = game_of(daily_course(date(2027, 2, 14) + timedelta(days)))
    best = solve(game.state.position).strokes
    while not game.state.finished:
        game.move(press(game).move)
    assert game.state.position.cleared
    assert game.state.position.strokes == best


def test_with_no_clear_left_the_first_press_starts_the_longest_run():
    position = position_of("TC 9D 8H / KS 3H 4H 5H 6H / KD", waste="7S", stock="7C")
    assert both_hints(position)[0] == Hint(Move.COLUMN_2)


def test_the_second_press_may_give_up_a_run_for_fewer_strokes():
    position = position_of("7C 5H / 6D / KD", waste="7S", stock="4C")
    assert both_hints(position) == (Hint(Move.COLUMN_2), Hint(Move.DRAW, 1))


def test_the_second_press_keeps_the_first_move_if_it_is_as_good_as_any():
    first, second = both_hints(game_of(1, "d4d5").state.position)
    assert first.move == second.move


def test_the_hint_is_the_stock_when_nothing_can_be_played():
    assert both_hints(position_of("KD / 4C", waste="9S", stock="5H"))[0] == Hint(Move.DRAW)


def test_only_a_repeated_press_in_one_position_tells_the_strokes():
    game = game_of(1)
    assert [press(game).best for _ in range(3)] == [None, 6, 6]
    game.draw()
    assert press(game).best is None
    game.undo()
    assert press(game).best is None


def test_a_finished_hole_has_no_hint():
    with pytest.raises(IllegalMove) as refusal:
        hint_for(finish(game_of(1)).state.hole)
    assert refusal.value.cause is Illegal.HOLE_FINISHED


@pytest.mark.parametrize("rule", Rule)
def test_random_clearable_deals_differ_and_can_be_cleared(rule):
    rng = Random(1)
    deals = {clearable_deal(rule, rng) for _ in range(8)}
    assert len(deals) == 8
    for deal in deals:
        line = solve(game_of(deal, rule=rule).state.position).moves
        assert game_of(deal, "".join(line), rule).state.position.cleared


def test_both_presses_say_whether_the_hole_can_be_cleared():
    words = Words(Language.ENGLISH)
    for deal, sentences in (
        (2, ("The hole can still be cleared.", "clears the hole")),
        (1, ("The hole cannot be cleared.",) * 2),
    ):
        position = game_of(deal).state.position
        for hint, sentence in zip(both_hints(position), sentences, strict=True):
            assert hint.clearable is (deal == 2)
            assert sentence in hint_text(words, position, hint.move, hint.best, hint.clearable)


def test_a_hint_knows_how_many_moves_ago_the_hole_could_still_be_cleared():
    game = game_of(2)
    while not game.state.finished:
        hole = game.state.hole
        last = max(at for at, each in enumerate(hole.positions) if solve(each).clearable)
        assert hint_for(hole).undos == len(hole.moves) - last
        game.draw() if hole.position.stock else game.move(hole.position.legal_moves()[0])
    assert 0 < last < len(hole.moves) - 1
    assert hint_for(game_of(1, "dd").state.hole).undos == 0
