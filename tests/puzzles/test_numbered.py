"""The numbered puzzles, against a plain recursion and the caddie itself."""

import subprocess
import sys
from collections import Counter
from functools import cache
from hashlib import sha256

import pytest

from golf_core import DECK, BadInput, IllegalMove, Move, Rule
from golf_play.caddie import explain
from golf_play.caddie.explanations import explanation_of
from golf_play.puzzles import Theme, numbered_puzzle
from golf_play.puzzles.numbered import headings
from golf_play.puzzles.runs import every_run
from golf_solver import Sight

PUZZLES = [numbered_puzzle(number) for number in headings()]
# Those that the plain recursion is quick on.
SMALL = [p for p in PUZZLES if Sight.of(p.start).shapes * Sight.of(p.start).stocks < 15_000]


def strokes_after_a_draw(position):
    """By the definition, with no help from the solver."""
    goes_on = position.rule.goes_on

    @cache
    def stopping(columns, stock):
        if not (any(columns) and stock):
            return len("".join(columns)) or -len(stock)
        return sum(best(columns, top, stock.replace(top, "", 1)) for top in stock) / len(stock)

    @cache
    def best(columns, top, stock):
        fitting = [(i, c) for i, c in enumerate(columns) if c and c[-1] in goes_on[top]]
        plays = [best((*columns[:i], c[:-1], *columns[i + 1 :]), c[-1], stock) for i, c in fitting]
        return min([stopping(columns, stock), *plays])

    *columns, stock = ("".join(c[0] for c in pile) for pile in (*position.columns, position.stock))
    return stopping(tuple(columns), stock)


def test_the_numbers_are_permanent():
    named = [(p.rule.value, p.columns, p.waste, p.stock) for p in PUZZLES[:1200]]
    assert sha256(repr(named).encode()).hexdigest()[:16] == "b7eb309bd029a6e0"


def test_there_are_enough_of_every_rule_level_and_theme():
    assert set(Counter((p.rule, p.level) for p in PUZZLES).values()) == {80}
    assert len({p.columns for p in PUZZLES}) == 1200
    assert all(sum(p.theme is theme for p in PUZZLES) >= 30 for theme in Theme)


def test_no_card_is_there_twice_and_the_stock_is_sorted():
    for start in (puzzle.start for puzzle in PUZZLES):
        cards = [*sum(start.columns, ()), start.top, *start.stock]
        assert len(set(cards) & set(DECK)) == len(cards)
        assert list(start.stock) == sorted(start.stock, key=DECK.index)


@pytest.mark.parametrize("rule", Rule)
def test_the_longest_run_solves_fewer_than_half_however_ties_are_broken(rule):
    def is_solved(puzzle):
        longest = max(len(run) for run, _ in every_run(puzzle.start))
        return any(len(run) == longest for run in puzzle.right)

    assert sum(is_solved(puzzle) for puzzle in PUZZLES if puzzle.rule is rule) < 200


@pytest.mark.parametrize("puzzle", SMALL[::7], ids=lambda puzzle: puzzle.columns)
def test_right_is_within_a_tenth_and_all_else_loses_four_tenths(puzzle):
    strokes = {run: strokes_after_a_draw(end) for run, end in every_run(puzzle.start)}
    lost = {run: each - min(strokes.values()) for run, each in strokes.items()}
    assert sorted(puzzle.answers) == sorted(run + Move.DRAW for run in lost if lost[run] <= 0.1)
    for run in set(lost) - set(puzzle.right):
        assert lost[run] >= 0.4
        assert puzzle.lost(run) == pytest.approx(lost[run], abs=0.006)


@pytest.mark.parametrize("puzzle", PUZZLES[::101], ids=lambda puzzle: puzzle.columns)
def test_the_stored_figures_name_the_cards_that_the_caddie_would(puzzle):
    found = puzzle.contrast(puzzle.wrong[-1].ending.run)
    afresh = explain(puzzle.start, found.played.run, found.better.run)
    assert explanation_of(puzzle.start, found).named == afresh.named


def test_a_theme_is_true_of_its_puzzle():
    for puzzle in PUZZLES:
        found = explanation_of(puzzle.start, puzzle.contrast(puzzle.wrong[0].ending.run))
        played, better = set(found.played), set(found.better)
        parting = [(a[0], b[0]) for a, b in zip(found.played, found.better, strict=False) if a != b]
        assert {
            Theme.STOP: better < played,
            Theme.BRIDGE: bool(played - better),
            Theme.KINGS_AND_ACES: any(card[0] in "KA" for card in better - played),
            Theme.DIG: bool(better - played) and len(better) <= len(played),
            Theme.TWINS: bool(parting) and len(set(parting[0])) == 1,
            Theme.LONGER_RUN: len(better) > len(played),
        }[puzzle.theme], puzzle


def test_opening_and_judging_need_no_numpy():
    program = """if True:
        import sys
        from golf_play.caddie.explanations import explanation_of
        from golf_play.puzzles import numbered_puzzle
        puzzle = numbered_puzzle(1200)
        explanation_of(puzzle.start, puzzle.contrast(puzzle.wrong[0].ending.run))
        sys.exit("numpy" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_a_run_that_cannot_be_played_is_refused():
    with pytest.raises(IllegalMove):
        PUZZLES[0].lost("1" * 6)


@pytest.mark.parametrize("number", [0, -1, 1201])
def test_a_number_out_of_range_is_refused(number):
    with pytest.raises(BadInput, match="from 1 to 1200"):
        numbered_puzzle(number)
