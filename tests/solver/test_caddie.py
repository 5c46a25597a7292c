import subprocess
import sys
from functools import cache, reduce
from random import Random
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from golf_core import DECK, Board, Course, Game, IllegalMove, Move, Position, Rule, rank_of
from golf_solver import Sight, advise, caddie_review, exact_memory, outlooks
from golf_solver.caddie.rows import Rows
from golf_solver.caddie.runs import Runs
from support.games import finish, game_of, position_of
from support.plain_caddie import PlainCaddie, going, holds, stock_of
from support.reference import rows

GAMES = rows("caddie.jsonl")
# One under each rule. `benchmarks/caddie.py reference` checks them all.
SAMPLE = (3 * 6 + 1, 6 + 2, 5 * 6 + 5)


def hole_of(row):
    return game_of(row["deal"], row["moves"], row["rule"]).state.hole


@cache
def reviewed(index):
    return caddie_review(hole_of(GAMES[index]))


def plain_choices(start):
    """Expected strokes by the definition, on the core's own rules."""
    known = {}

    def after(position, move):
        if move is not Move.DRAW:
            return value(position.after(move))
        stock = position.stock
        orders = (stock[i:] + stock[:i] for i in range(len(stock)))
        return fmean(value(replace(position, stock=order).after(move)) for order in orders)

    def value(position):
        key = (position.columns, rank_of(position.top), *sorted(map(rank_of, position.stock)))
        if key not in known:
            outcomes = (after(position, move) for move in position.legal_moves())
            known[key] = min(outcomes, default=position.strokes)
        return known[key]

    return {move: after(start, move) for move in start.legal_moves()}


@st.composite
def small_position(draw):
    """With few ranks in the deck, runs are long, and ranks repeat in the stock and the columns."""
    ranks = draw(st.sampled_from(["A23456789TJQK", "A23JQK", "45678"]))
    cards = iter(draw(st.permutations([card for card in DECK if card[0] in ranks])))
    heights = draw(st.lists(st.integers(0, 3), min_size=7, max_size=7))
    while sum(heights) > 10:
        heights[heights.index(max(heights))] -= 1
    columns = tuple(tuple(next(cards) for _ in range(height)) for height in heights)
    waste = (next(cards),)
    stock = tuple(cards)[: draw(st.integers(0, 5))]
    return Position(draw(st.sampled_from(Rule)), columns, waste, stock)


@settings(max_examples=100)
@given(small_position().filter(lambda position: not position.finished))
@pytest.mark.slow
def test_the_caddie_agrees_with_a_plain_recursion(position):
    advice, truth = advise(Sight.of(position)), plain_choices(position)
    assert advice.exact and tuple(advice.choices) == position.legal_moves()
    assert advice.choices == pytest.approx(truth, abs=1e-4)
    assert advice.expected == advice.choices[advice.move] == min(advice.choices.values())
    for move in advice.run:
        position = position.after(Move(move))
    rest = position.strokes if position.finished else plain_choices(position)[Move.DRAW]
    assert rest == pytest.approx(advice.expected, abs=1e-4)


def assert_cards_add_up(position, truth, error, **options):
    advice, ahead = outlooks(position, **options)
    assert advice.exact and advice.choices == pytest.approx(truth, abs=error)
    sums = {move: sum(each.left.values()) - each.spare for move, each in ahead.items()}
    assert sums == pytest.approx(advice.choices, abs=2e-4)
    assert all(tuple(each.left) == sum(position.columns, ()) for each in ahead.values())
    return ahead


@given(small_position().filter(lambda position: not position.finished))
@pytest.mark.slow
def test_each_cards_chance_agrees_with_a_plain_recursion(position):
    plain, stock = PlainCaddie(position.rule), stock_of(position)
    for outlook in assert_cards_add_up(position, plain_choices(position), 1e-4).values():
        table = reduce(Position.after, map(Move, outlook.run), position).columns
        for card, left in outlook.left.items():
            least, most = plain.bounds(table, stock, going(card)) if holds(table, card) else (1, 1)
            assert least - 1e-5 <= 1 - left <= most + 1e-5


@given(small_position(), st.integers(0, 1000))
def test_rows_give_the_same_best_runs_and_order_as_single_shapes(position, seed):
    runs, wide = Runs(Sight.of(position)), Rows(Sight.of(position))
    order = wide.emptiest_first
    assert np.array_equal(wide.heights(order), runs.heights(np.arange(runs.size)))
    draws = np.random.default_rng(seed).integers(2**31, size=(runs.size, 1), dtype=np.uint32)
    assert np.array_equal(wide.best(draws)[:, order], runs.best(draws[order]))


def test_the_end_of_every_reference_game_is_exact_and_its_cards_add_up():
    for row in GAMES:
        positions = zip(hole_of(row).positions, row["choices"], strict=False)
        position, truth = next(
            pair for pair in positions if len(pair[0].stock) <= 6 or pair[0].cards_left <= 9
        )
        assert_cards_add_up(position, truth, 0.01)


@pytest.mark.parametrize("index", SAMPLE)
@pytest.mark.slow
def test_a_review_matches_the_reference_wherever_it_says_exact(index):
    review = reviewed(index)
    assert review.exact == tuple(sorted(review.exact)) and sum(review.exact) >= 20
    for at, truth in enumerate(GAMES[index]["choices"]):
        if review.exact[at]:
            ours = {move: review.expected[at] + cost for move, cost in review.costs[at].items()}
            assert ours == pytest.approx(truth, abs=0.01)
            if found := review.contrasts.get(at):
                assert found.better.strokes == pytest.approx(min(truth.values()), abs=0.01)


@pytest.mark.slow
def test_estimates_are_near_and_their_advice_gives_little_away():
    errors, given_away = [], 0
    for index in SAMPLE:
        review = reviewed(index)
        for at, truth in enumerate(GAMES[index]["choices"]):
            given_away += truth[review.best[at]] - min(truth.values())
            if not review.exact[at]:
                errors.append(abs(review.expected[at] - min(truth.values())))
    assert len(errors) > 20 and fmean(errors) < 0.7
    assert given_away / len(SAMPLE) <= 0.10


def assert_adds_up(hole, review):
    assert len(review.expected) == len(review.exact) == len(hole.positions)
    for at, move in enumerate(hole.moves):
        change = review.expected[at + 1] - review.expected[at]
        assert change == pytest.approx(review.lost[at] + review.luck[at], abs=1e-9)
        assert review.lost[at] >= 0 == review.costs[at][review.best[at]]
        assert move is Move.DRAW or review.luck[at] == 0


@pytest.mark.parametrize("index", SAMPLE)
@pytest.mark.slow
def test_strokes_are_the_start_plus_what_was_lost_plus_luck(index):
    hole, review = hole_of(GAMES[index]), reviewed(index)
    assert_adds_up(hole, review)
    total = review.expected[0] + sum(review.lost) + sum(review.luck)
    assert total == pytest.approx(hole.position.strokes)


@pytest.mark.slow
def test_the_caddies_own_game_follows_its_advice_and_loses_nothing():
    row, review = GAMES[SAMPLE[0]], reviewed(SAMPLE[0])
    own = hole_of({**row, "moves": review.line})
    assert own.finished and own.position.strokes == review.strokes
    again = caddie_review(own)
    assert (again.best, sum(again.lost), again.line) == (own.moves, 0, review.line)


@pytest.mark.slow
def test_shuffling_the_unseen_stock_changes_no_advice():
    hole, review = hole_of(GAMES[SAMPLE[0]]), reviewed(SAMPLE[0])
    for at in (0, 5, 9, 25):
        position = hole.positions[at]
        shuffled = replace(
            position, stock=tuple(Random(at).sample(position.stock, len(position.stock)))
        )
        assert shuffled != position and Sight.of(shuffled) == Sight.of(position)
        # The review was given the real order, and had worked on earlier positions first.
        advice = advise(Sight.of(shuffled))
        assert (advice.move, advice.exact) == (review.best[at], review.exact[at])
        costs = {move: strokes - advice.expected for move, strokes in advice.choices.items()}
        assert costs == pytest.approx(review.costs[at], abs=1e-9)


@pytest.mark.slow
def test_an_unfinished_hole_on_a_board_of_endless_runs_is_reviewed_with_rising_progress():
    # In rank order, nearly every exposed card goes on another, and the runs tie.
    cards = [*DECK[4:39], *DECK[:4], *DECK[39:]]
    game = Game.start(Course.of_board(Board.dealt_from(cards[34::-1] + cards[35:]), Rule.WRAP))
    game.move(game.state.position.legal_moves()[0])
    told = []
    review = caddie_review(game.state.hole, progress=told.append)
    assert_adds_up(game.state.hole, review)
    assert len(review.runs[0]) > 25 and review.strokes < 0
    assert told == sorted(told) and 0 < told[0] < 0.1 and told[-1] == 1


def test_an_estimate_sees_the_worth_of_stopping_a_run_early():
    # A run of six is on the table, but taking all of it loses more than a stroke.
    advice = advise(Sight.of(game_of(2016, rule=Rule.KING_STOP).state.position))
    assert not advice.exact and len(advice.run) == 3


def test_progress_can_stop_the_work():
    def stop(done):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        caddie_review(game_of(1).state.hole, progress=stop)


@pytest.mark.slow
def test_exact_can_be_asked_for_where_an_estimate_would_be_made():
    row = GAMES[0]
    sight, truth = Sight.of(hole_of(row).positions[12]), row["choices"][12]
    assert not advise(sight).exact
    assert advise(sight, exact=True).choices == pytest.approx(truth, abs=0.01)
    # These values are too many to keep, so following them takes several passes.
    assert_cards_add_up(hole_of(row).positions[12], truth, 0.01, exact=True)
    assert exact_memory(sight) < 200e6 < 500e6 < exact_memory(Sight.of(hole_of(row).positions[0]))


def test_a_finished_hole_and_an_oversized_one_are_refused():
    for position in (finish(game_of(1)).state.position, position_of("", "5H", "6H 7H")):
        with pytest.raises(IllegalMove, match="finished"):
            advise(Sight.of(position))
    with pytest.raises(ValueError, match="more cards than a deal"):
        Sight.of(position_of("2C", "5H", " ".join(DECK[30:47])))


def test_numpy_is_imported_only_by_a_question_to_the_caddie():
    program = """
import sys, golf_cli.commands.review, golf_play.caddie, golf_play.wire
from golf_core import Course, Game
from golf_solver import hint_for
hint_for(Game.start(Course.of_deal(1)).state.hole)
sys.exit("numpy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
