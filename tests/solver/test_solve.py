from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from golf_core import DECK, MAX_DEAL, Position, Rule, deal_board
from golf_solver import Solution, solve
from support.exhaustive import fewest_strokes
from support.games import position_of

rules = st.sampled_from(Rule)


@st.composite
def mid_game(draw):
    """A real deal: some good moves, so that a clear is often still on, then random ones."""
    position = Position.opening(deal_board(draw(st.integers(1, MAX_DEAL))), draw(rules))
    for move in solve(position).moves[: draw(st.integers(0, 35))]:
        position = position.after(move)
    while not position.finished and position.cards_left + len(position.stock) > 30:
        position = position.after(draw(st.sampled_from(position.legal_moves())))
    return position


@st.composite
def any_layout(draw):
    """Columns of any heights. With few ranks in the deck, runs are long and branch often."""
    ranks = draw(st.sampled_from(["A23456789TJQK", "A23JQK", "456789"]))
    cards = iter(draw(st.permutations([card for card in DECK if card[0] in ranks])))
    heights = draw(
        st.lists(st.integers(0, 5), min_size=7, max_size=7).filter(lambda h: sum(h) < 18)
    )
    columns = tuple(tuple(next(cards) for _ in range(height)) for height in heights)
    waste = (next(cards),)
    return Position(draw(rules), columns, waste, tuple(cards)[: draw(st.integers(0, 10))])


@pytest.mark.slow
@settings(max_examples=300)
@given(mid_game() | any_layout())
def test_the_solver_agrees_with_trying_every_move(position):
    solution = solve(position)
    assert solution.strokes == fewest_strokes(position)
    for move in solution.moves:
        position = position.after(move)
    assert position.finished
    assert position.strokes == solution.strokes


@pytest.mark.parametrize(
    ("rule", "strokes"), [(Rule.KING_STOP, 4), (Rule.STANDARD, 2), (Rule.WRAP, 0)]
)
def test_the_rule_decides_what_follows_a_king(rule, strokes):
    assert solve(position_of("KH AC KD QC KS", waste="QS", rule=rule)).strokes == strokes


def test_the_best_move_can_be_a_draw_while_a_card_fits():
    solution = solve(position_of("7C 5H / 6D", waste="7S", stock="4C"))
    assert "".join(solution.moves) == "d121"


def test_a_clear_uses_as_little_stock_as_it_can():
    solution = solve(position_of("5C", waste="9S", stock="KD 4H 6H 2S"))
    assert (solution.strokes, "".join(solution.moves)) == (-2, "dd1")


def test_a_hole_that_cannot_be_cleared_is_drawn_to_its_end():
    solution = solve(position_of("5C", waste="9S", stock="KD 2S"))
    assert (solution.strokes, "".join(solution.moves), solution.clearable) == (1, "dd", False)


def test_a_finished_hole_keeps_its_score():
    assert solve(position_of("", waste="9S", stock="KD 2S")) == Solution(-2, ())
    assert solve(position_of("5C / 6D", waste="9S")) == Solution(2, ())


def test_threads_get_the_same_answers_as_one():
    openings = [Position.opening(deal_board(deal), rule) for deal in range(1, 9) for rule in Rule]
    positions = [*openings, *(p.after(move) for p in openings for move in p.legal_moves())]
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(solve, positions)) == list(map(solve, positions))
