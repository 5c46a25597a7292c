from contextlib import nullcontext

import click

from golf_cli.looks import look_at_game
from golf_cli.moves import move_label
from golf_cli.options import json_option, lang_option, load_source
from golf_cli.output import print_json, refusing, words
from golf_cli.solving.exact import exact_option, exact_work
from golf_core import Illegal, IllegalMove, Move, Position
from golf_solver import Advice, Outlook, Sight, advise, outlooks
from golf_solver.caddie.work import no_progress
from golf_text import Words

_HEADINGS = ("solve.move", "solve.caddie.average", "solve.cost")


@click.command("caddie")
@click.argument("source")
@exact_option
@json_option
@lang_option
def command(source: str, exact: bool, as_json: bool) -> None:
    """Advise where a game stands, without seeing the stock.

    The caddie knows which cards the stock holds, but not their order. It gives each legal move
    the strokes that the best play averages after it. Early in a hole, those are estimates.
    --json adds each card's chance of being left at the end.

    SOURCE is a replay file, a share code, a share link, or - for standard input.
    """
    state, say = load_source(source).state, words()
    with refusing(say("table.hole", number=len(state.holes))):
        if state.hole.finished:
            raise IllegalMove(Illegal.HOLE_FINISHED)
    look_at_game(state)
    position = state.position
    work = exact_work([Sight.of(position)], as_json) if exact else nullcontext([no_progress])
    with work as (progress,):
        if as_json:
            advice, ahead = outlooks(position, exact=exact, progress=progress)
        else:
            advice = advise(Sight.of(position), exact=exact, progress=progress)
    if as_json:
        print_json(_as_json(advice, ahead))
    else:
        _print_advice(position, advice, say)


def _as_json(advice: Advice, ahead: dict[Move, Outlook]) -> dict[str, object]:
    return {
        **{key: getattr(advice, key) for key in ("move", "expected", "exact", "choices")},
        "left": {move: outlook.left for move, outlook in ahead.items()},
        "spare": {move: outlook.spare for move, outlook in ahead.items()},
    }


def _print_advice(position: Position, advice: Advice, say: Words) -> None:
    from golf_cli.tables import print_table

    click.echo(say("solve.caddie.move", move=move_label(position, advice.move, say)))
    rows = [
        (move_label(position, move, say), f"{strokes:z.2f}", f"+{strokes - advice.expected:.2f}")
        for move, strokes in sorted(advice.choices.items(), key=lambda choice: choice[1])
    ]
    print_table([say(key) for key in _HEADINGS], rows)
    click.echo(say("solve.caddie.exact" if advice.exact else "caddie.estimate.about"))
