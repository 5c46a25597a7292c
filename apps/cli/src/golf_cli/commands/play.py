import click

from golf_cli.desktop import open_desktop
from golf_cli.options import game_options, lang_option
from golf_core import Course


@click.command("play")
@game_options(required=False)
@lang_option
def command(course: Course | None) -> None:
    """Open the game in a window.

    With a deal, a board, a round or a daily, it opens straight on that game, and continues it if
    it was left unfinished.
    """
    open_desktop(lambda app: app.play(app.store.resume(course)) if course else app.home())
