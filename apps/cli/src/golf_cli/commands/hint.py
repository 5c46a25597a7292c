import click

from golf_cli.looks import look_at_game
from golf_cli.moves import move_label
from golf_cli.options import json_option, lang_option, load_source
from golf_cli.output import print_json, refusing, words
from golf_solver import both_hints
from golf_text.hindsight import best_text


@click.command("hint")
@click.argument("source")
@json_option
@lang_option
def command(source: str, as_json: bool) -> None:
    """Give the hint where a game stands.

    It shows both presses of the hint button. While the hole can be cleared they agree. After
    that, the first starts the longest run, and the second leads to the fewest strokes.

    SOURCE is a replay file, a share code, a share link, or - for standard input.
    """
    state, say = load_source(source).state, words()
    with refusing(say("table.hole", number=len(state.holes))):
        first, second = both_hints(state.position)
    look_at_game(state)
    if as_json:
        print_json({"move": first.move, "best_move": second.move, "best": second.best})
        return
    click.echo(say("solve.hint", move=move_label(state.position, first.move, say)))
    if second.move != first.move:
        click.echo(say("solve.best-move", move=move_label(state.position, second.move, say)))
    assert second.best is not None
    click.echo(best_text(say, second.best))
