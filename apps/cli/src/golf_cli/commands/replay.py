import click

from golf_cli.options import json_option, lang_option, load_source
from golf_cli.output import print_json, words
from golf_core import scorecard


@click.command("replay")
@click.argument("source")
@json_option
@lang_option
def command(source: str, as_json: bool) -> None:
    """Check every move of a game and print its scorecard.

    SOURCE is a replay file, a share code, a share link, or - for standard input.
    """
    state = load_source(source).state
    if as_json:
        print_json(scorecard(state))
        return
    from golf_cli.scorecard import print_scorecard

    print_scorecard(state, words())
