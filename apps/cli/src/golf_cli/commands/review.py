import click

from golf_cli.moves import move_label
from golf_cli.options import json_option, lang_option, load_source
from golf_cli.output import print_json, words
from golf_core import Hole
from golf_solver import Review, review
from golf_text import Words

_HEADINGS = ("solve.move", "solve.played", "solve.better", "solve.cost", "solve.best-after")


@click.command("review")
@click.argument("source")
@json_option
@lang_option
def command(source: str, as_json: bool) -> None:
    """Show what each move of a game cost, in hindsight.

    A move's cost is how much it raised the fewest strokes still possible. Each costly move is
    listed with a better one. The solver sees the stock, which the player could not.

    SOURCE is a replay file, a share code, a share link, or - for standard input.
    """
    state, say = load_source(source).state, words()
    if as_json:
        print_json({"holes": [review(hole) for hole in state.holes]})
        return
    click.echo(f"{say.course(state.course)} · {say(f'rule.{state.course.rule}')}\n")
    for number, hole in enumerate(state.holes, start=1):
        click.secho(f"{say('table.hole', number=number)} · {_score(hole, say)}", bold=True)
        _print_review(hole, review(hole), say)
        click.echo()
    click.echo(say("review.hindsight"))


def _score(hole: Hole, say: Words) -> str:
    if not hole.finished:
        return say("score.unfinished")
    strokes = hole.position.strokes
    return f"{say.result(strokes, hole.position.rule)} · {say('score.strokes', count=strokes)}"


def _print_review(hole: Hole, found: Review, say: Words) -> None:
    from golf_cli.tables import print_table

    click.echo(say("review.opening", count=found.best[0]))
    rows = [
        (
            index + 1,
            move_label(hole.positions[index], hole.moves[index], say),
            move_label(hole.positions[index], better, say),
            f"+{found.costs[index]}",
            found.best[index + 1],
        )
        for index, better in enumerate(found.better)
        if better is not None
    ]
    if rows:
        print_table([say(key) for key in _HEADINGS], rows)
    elif hole.moves:
        click.echo(say("review.flawless"))
    if found.lost_clear_at is not None:
        click.echo(say("review.lost-clear-at", number=found.lost_clear_at))
