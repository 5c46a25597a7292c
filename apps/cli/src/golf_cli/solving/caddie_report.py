"""The caddie's part of `golf review`."""

from collections.abc import Sequence

import click

from golf_cli.moves import in_letters, move_label
from golf_core import Hole, Position
from golf_play.caddie import Explanation, Phrase, caddie_view, spoken, summary
from golf_solver import CaddieReview
from golf_text import Words

_KEYS = ("expected", "exact", "best", "lost", "luck", "strokes")


def caddie_json(review: CaddieReview) -> dict[str, object]:
    return {key: getattr(review, key) for key in _KEYS}


def print_caddie_view(hole: Hole, review: CaddieReview, say: Words) -> None:
    view = caddie_view(hole, review)
    _print(say, view.points[0].says)
    for move, position in zip(view.moves, hole.positions, strict=False):
        if move.grade or move.fortune:
            click.echo(f"{move.number:4}  {move_label(position, move.move, say)}")
        if move.grade:
            _print(say, *(move.says[:-1] if move.fortune else move.says), indent=6)
        if move.why:
            _print_explanation(move.why, position, say)
        if move.fortune:
            _print(say, move.says[-1], indent=6)
    if hole.moves and not view.mistakes:
        _print(say, view.headline)
    if view.summary:
        print_summary([review], say)


def print_summary(reviews: Sequence[CaddieReview], say: Words) -> None:
    for figure in summary(reviews).figures:
        _print(say, figure.sentence)


def _print_explanation(why: Explanation, position: Position, say: Words) -> None:
    for name, cards in (("study.played", why.played), ("caddie.name", why.better)):
        draws = position.stock and len(cards) < position.cards_left
        steps = [*cards, say("study.run.draw")] if draws else cards
        click.echo(f"      {say(name)}: {', '.join(steps)}")
    click.echo("      " + in_letters(why.says[say.language]))


def _print(say: Words, *phrases: Phrase, indent: int = 0) -> None:
    click.echo(" " * indent + in_letters(spoken(say, *phrases)))
