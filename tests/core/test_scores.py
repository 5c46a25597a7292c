import pytest

from golf_core import Course, Mark, Result, Rule, result_of, scorecard
from support.games import eight_under, finish_hole, game_of
from support.reference import rows


@pytest.mark.parametrize("row", rows("games.jsonl"), ids=lambda row: f"{row['deal']}-{row['rule']}")
def test_a_known_game_has_its_known_outcome(row):
    card = scorecard(game_of(row["deal"], row["moves"], row["rule"]).state)
    assert card.finished
    for figure in ("strokes", "result", "longest_run", "undos", "hints"):
        assert getattr(card.holes[0], figure) == row[figure]


def test_every_score_has_its_golf_name_and_mark():
    results = [result_of(strokes, Rule.KING_STOP) for strokes in (0, 1, 4, 5, 6, 7, 8, 9, 10, 11)]
    assert [(result.value, result.mark) for result in results] == [
        ("hole-in-one", Mark.FILLED_DOUBLE_CIRCLE),
        ("albatross", Mark.DOUBLE_CIRCLE),
        ("albatross", Mark.DOUBLE_CIRCLE),
        ("eagle", Mark.DOUBLE_CIRCLE),
        ("birdie", Mark.CIRCLE),
        ("par", Mark.NONE),
        ("bogey", Mark.SQUARE),
        ("double-bogey", Mark.DOUBLE_SQUARE),
        ("triple-bogey", Mark.DOUBLE_SQUARE),
        ("over", Mark.DOUBLE_SQUARE),
    ]


def test_totals_cover_finished_holes_only():
    game = finish_hole(game_of(Course.of_round(1)))
    first = game.state.position.strokes
    game.next_hole()
    card = scorecard(game.state)
    assert (card.finished, card.strokes, card.to_par) == (False, first, first - 5)
    assert (card.holes[1].strokes, card.holes[1].result) == (None, None)


def test_a_round_of_37_against_45_is_eight_under():
    card = scorecard(eight_under().state)
    assert [hole.strokes for hole in card.holes] == [3, 6, -2, 5, 8, 4, 1, 7, 5]
    assert [hole.result for hole in card.holes] == [
        *(Result.EAGLE, Result.BOGEY, Result.HOLE_IN_ONE, Result.PAR, Result.TRIPLE_BOGEY),
        *(Result.BIRDIE, Result.ALBATROSS, Result.DOUBLE_BOGEY, Result.PAR),
    ]
    assert (card.finished, card.strokes, card.par, card.to_par) == (True, 37, 45, -8)
