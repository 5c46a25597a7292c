import click
import msgspec

from golf_cli.looks import look_at_game
from golf_cli.moves import move_label
from golf_cli.options import json_option, lang_option, load_source
from golf_cli.output import print_json, words
from golf_cli.solving.caddie_reviews import caddie_reviews
from golf_cli.solving.exact import exact_option
from golf_core import Hole, State
from golf_solver import Review, review
from golf_text import Words

_HEADINGS = ("solve.move", "solve.played", "solve.better", "solve.cost", "solve.best-after")


@click.command("review")
@click.argument("source")
@click.option(
    "--caddie", is_flag=True, help="Add the caddie's view: what was skill, and what was luck."
)
@exact_option
@json_option
@lang_option
def command(source: str, caddie: bool, exact: bool, as_json: bool) -> None:
    """Show what each move of a game cost, in hindsight.

    A move's cost is how much it raised the fewest strokes still possible. Each costly move is
    listed with a better one. The solver sees the stock, which the player could not. The caddie
    does not, so with --caddie a move is judged by what could be known. --exact implies --caddie.

    SOURCE is a replay file, a share code, a share link, or - for standard input.
    """
    state, say = load_source(source).state, words()
    look_at_game(state)
    if caddie or exact:
        _review_with_caddie(state, exact, as_json, say)
    elif as_json:
        print_json({"holes": [review(hole) for hole in state.holes]})
    else:
        _print_title(state, say)
        for number, hole in enumerate(state.holes, start=1):
            _print_heading(number, hole, say)
            _print_review(hole, review(hole), say)
            click.echo()
        click.echo(say("review.hindsight"))


def _review_with_caddie(state: State, exact: bool, as_json: bool, say: Words) -> None:
    from golf_cli.solving import caddie_report as report

    holes = list(zip(state.holes, caddie_reviews(state.holes, exact), strict=True))
    if as_json:
        both = [
            {**msgspec.structs.asdict(review(hole)), "caddie": report.caddie_json(found)}
            for hole, found in holes
        ]
        print_json({"holes": both})
        return
    _print_title(state, say)
    for number, (hole, found) in enumerate(holes, start=1):
        _print_heading(number, hole, say)
        report.print_caddie_view(hole, found, say)
        click.secho(f"\n{say('caddie.view.hindsight')}", underline=True)
        _print_review(hole, review(hole), say)
        click.echo()
    if len(finished := [found for hole, found in holes if hole.finished]) > 1:
        click.secho(
            f"{say('scorecard.total')} · {say('score.through', count=len(finished))}", bold=True
        )
        report.print_summary(finished, say)
        click.echo()
    click.echo(say("caddie.about"))
    if not all(all(found.exact) for _, found in holes):
        click.echo(say("caddie.estimate.about"))


def _print_title(state: State, say: Words) -> None:
    click.echo(f"{say.course(state.course)} · {say(f'rule.{state.course.rule}')}\n")


def _print_heading(number: int, hole: Hole, say: Words) -> None:
    click.secho(f"{say('table.hole', number=number)} · {_score(hole, say)}", bold=True)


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
