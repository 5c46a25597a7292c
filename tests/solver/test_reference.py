from datetime import date

import pytest

from golf_core import Course, Rule
from golf_solver import daily_course, hint_for, review, solve
from support.games import game_of
from support.reference import rows


@pytest.mark.parametrize("rule", Rule)
def test_every_deal_has_its_known_best_and_a_line_that_reaches_it(rule):
    for row in rows("best-strokes.tsv"):
        game = game_of(int(row["deal"]), rule=rule)
        solution = solve(game.state.position)
        for move in solution.moves:
            game.move(move)
        assert game.state.finished, row
        assert game.state.position.strokes == solution.strokes == int(row[rule]), row
        assert game.state.position.cleared == solution.clearable, row


@pytest.mark.parametrize("row", rows("daily.tsv"), ids=lambda row: row["date"])
def test_each_date_has_its_known_daily(row):
    day = date.fromisoformat(row["date"])
    course = daily_course(day)
    assert course == Course.of_daily(day, int(row["deal"]))
    solution = solve(game_of(course).state.position)
    played = game_of(course, "".join(solution.moves)).state.position
    assert played.cleared
    assert played.strokes == solution.strokes == int(row["best"])


@pytest.mark.parametrize("row", rows("hints.jsonl"), ids=lambda row: f"{row['deal']}-{row['rule']}")
def test_both_presses_give_a_known_hint(row):
    game = game_of(row["deal"], row["moves"], row["rule"])
    first = hint_for(game.state.hole)
    game.hint(first.move, first.best)
    second = hint_for(game.state.hole)
    assert first.move in row["hint"]
    assert first.best is None
    assert second.move in row["best_moves"]
    assert second.best == solve(game.state.position.after(second.move)).strokes


@pytest.mark.parametrize(
    "row", rows("reviews.jsonl"), ids=lambda row: f"{row['deal']}-{row['rule']}"
)
def test_each_game_has_its_known_review(row):
    hole = game_of(row["deal"], row["moves"], row["rule"]).state.hole
    assert list(review(hole).best) == row["best"]
