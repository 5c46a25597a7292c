"""The scorecard, laid out for a terminal with one hole to a line."""

import click

from golf_cli.tables import print_table
from golf_core import HoleScore, Mark, Rule, State, scorecard
from golf_text import Words
from golf_text.share import summary

_HEADINGS = (
    *("scorecard.hole", "cli.deal", "scorecard.par", "scorecard.strokes", "scorecard.result"),
    *("figure.longest-run", "figure.undos", "figure.hints"),
)
_MARKS = {
    Mark.FILLED_DOUBLE_CIRCLE: "((*{}*))",
    Mark.DOUBLE_CIRCLE: "(({})) ",
    Mark.CIRCLE: "({})  ",
    Mark.NONE: "{}   ",
    Mark.SQUARE: "[{}]  ",
    Mark.DOUBLE_SQUARE: "[[{}]] ",
}


def print_scorecard(state: State, words: Words) -> None:
    card = scorecard(state)
    click.echo(f"{words.course(state.course)} · {words(f'rule.{card.rule}')}\n")
    rows = [_row(number, hole, card.rule, words) for number, hole in enumerate(card.holes, start=1)]
    strokes = _MARKS[Mark.NONE].format(card.strokes)
    total = (words("scorecard.total"), "", card.par, strokes, "", "", card.undos, card.hints)
    print_table([words(key) for key in _HEADINGS], rows, total if len(rows) > 1 else ())
    click.echo("\n" + "\n".join(summary(state, words)))


def _row(number: int, hole: HoleScore, rule: Rule, words: Words) -> tuple[object, ...]:
    strokes, result = None, words("score.unfinished")
    if hole.strokes is not None and hole.result is not None:
        strokes = _MARKS[hole.result.mark].format(hole.strokes)
        result = words.result(hole.strokes, rule)
    return number, hole.deal, rule.par, strokes, result, hole.longest_run, hole.undos, hole.hints
