from random import Random

import pytest

from golf_core import Rule
from golf_solver import Review, review, solve
from golf_text import Language, Words
from golf_text.hindsight import hint_text, move_text
from support.games import game_of

LOST_AT_8 = "3d221d67247747dd5d1d1dd21dd55dd5dd5d426d17"


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("deal", range(2, 6))
def test_a_review_is_what_solving_after_every_move_gives(deal, rule):
    game, rng = game_of(deal, rule=rule), Random(deal)
    while not game.state.finished:
        position = game.state.position
        careless = rng.random() < 0.3
        game.move(rng.choice(position.legal_moves()) if careless else solve(position).moves[0])
    hole = game.state.hole
    found = review(hole)
    assert found.best == tuple(solve(position).strokes for position in hole.positions)
    assert found.best[0] + sum(found.costs) == hole.position.strokes
    for index, (cost, better) in enumerate(zip(found.costs, found.better, strict=True)):
        assert (better is None) == (cost == 0)
        if better is not None:
            assert solve(hole.positions[index].after(better)).strokes == found.best[index]


def test_the_move_that_lost_the_clear_counts_from_one():
    found = review(game_of(2, LOST_AT_8, Rule.KING_STOP).state.hole)
    assert found.lost_clear_at == 8
    assert found.best[7:9] == (0, 5)


def test_a_clear_that_was_never_possible_is_not_lost():
    assert review(game_of(1, "d4d533157d").state.hole).lost_clear_at is None


def test_the_best_line_costs_nothing():
    line = solve(game_of(2).state.position).moves
    found = review(game_of(2, "".join(line)).state.hole)
    assert (set(found.best), set(found.costs), found.lost_clear_at) == ({-5}, {0}, None)


def test_undone_moves_are_not_reviewed():
    assert review(game_of(2, "dddduuuu").state.hole) == Review((-5,), (), (), None)


def test_a_review_is_put_into_words():
    hole = game_of(2, LOST_AT_8, Rule.KING_STOP).state.hole
    found = review(hole)

    def said(number, language=Language.ENGLISH):
        return move_text(Words(language), hole, found.best, found.better, number)

    assert said(0) == "The best possible was 0 strokes."
    assert said(2) == "Move 2 (drawing from the stock) cost nothing."
    assert said(8) == (
        "Move 8 (10♣) cost 5 strokes. This move lost the clear. The better move was 8♥."
    )
    assert said(42, Language.KOREAN) == "42번째 수(K♦): 2타를 잃었어요. 더 좋은 수: J♠."


def test_a_hint_is_put_into_words():
    position, words = game_of(1, "d").state.position, Words(Language.ENGLISH)
    play, draw = position.legal_moves()
    assert hint_text(words, position, play) == "Play 7♠."
    assert hint_text(words, position, draw, 1).endswith("from here leads to 1 stroke.")
    assert hint_text(words, position, draw, -2).endswith("clears the hole, for -2 strokes.")
