import click

from golf_cli.looks import look_at_game
from golf_cli.options import lang_option, load_source, write_output
from golf_cli.output import words
from golf_cli.solving.caddie_reviews import caddie_reviews
from golf_web.documents import export_page


@click.command("export")
@click.argument("source")
@click.option("-o", "--output", required=True, metavar="FILE.html", help="The page to write.")
@lang_option
def command(source: str, output: str) -> None:
    """Write a replay as one web page that plays offline.

    SOURCE is a replay file, a share code, a share link, or - for standard input. The page has
    the review of every move, and a scorecard that can be read without JavaScript.

    \b
      golf export game.golf -o game.html
    """
    state = load_source(source).state
    look_at_game(state)
    write_output(output, export_page(state, words().language, caddie_reviews(state.holes)))
