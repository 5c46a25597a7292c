import pytest

from golf_core import Illegal, IllegalMove, Move, Rule
from support.games import position_of


@pytest.mark.parametrize("rule", Rule)
def test_a_card_goes_one_up_or_one_down_whatever_its_suit(rule):
    position = position_of("4H / 5C / 6S / 7S / 6D 9C", waste="5S", rule=rule)
    assert position.playable_columns() == (0, 2)


@pytest.mark.parametrize(
    ("rule", "on_a_king", "on_an_ace"),
    [(Rule.KING_STOP, (), (3,)), (Rule.STANDARD, (0,), (3,)), (Rule.WRAP, (0, 2), (1, 3))],
)
def test_the_rules_differ_on_kings_and_aces(rule, on_a_king, on_an_ace):
    columns = "QH / KH / AH / 2H"
    assert position_of(columns, waste="KS", rule=rule).playable_columns() == on_a_king
    assert position_of(columns, waste="AS", rule=rule).playable_columns() == on_an_ace
    assert position_of(columns, waste="QS", rule=rule).playable_columns() == (1,)


def test_a_draw_is_allowed_while_a_play_exists():
    position = position_of("4H", waste="5S", stock="9C 2D")
    assert position.legal_moves() == (Move.COLUMN_1, Move.DRAW)
    assert position.after(Move.DRAW).top == "9C"


def test_the_hole_goes_on_while_there_is_a_play_or_a_draw():
    assert not position_of("4H", waste="5S").finished
    assert not position_of("9H", waste="5S", stock="2C").finished
    assert position_of("9H / 2C 3C", waste="5S").finished


def test_strokes_are_the_cards_left():
    assert position_of("9H / 2C 3C", waste="5S").strokes == 3


def test_a_clear_ends_the_hole_and_scores_minus_the_stock():
    position = position_of("4H", waste="5S", stock="9C 2D").after(Move.COLUMN_1)
    assert (position.finished, position.strokes, position.legal_moves()) == (True, -2, ())


@pytest.mark.parametrize(
    ("position", "move", "cause"),
    [
        (position_of("9H / 4C", "5S"), Move.COLUMN_1, Illegal.NOT_NEIGHBOURS),
        (position_of("QH", "KS", "2C", Rule.KING_STOP), Move.COLUMN_1, Illegal.KING_STOPS),
        (position_of("4H", "5S"), Move.COLUMN_2, Illegal.EMPTY_COLUMN),
        (position_of("4H", "5S"), Move.DRAW, Illegal.EMPTY_STOCK),
        (position_of("", "5S", "2C"), Move.DRAW, Illegal.HOLE_FINISHED),
    ],
)
def test_an_illegal_move_says_why(position, move, cause):
    with pytest.raises(IllegalMove) as refusal:
        position.after(move)
    assert refusal.value.cause is cause
