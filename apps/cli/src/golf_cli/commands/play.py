from typing import TYPE_CHECKING

import click

from golf_cli.desktop import open_desktop
from golf_cli.options import ServerAddress, game_options, lang_option
from golf_core import Course, Game, share_code

if TYPE_CHECKING:
    from golf_desktop.app import App


@click.command("play")
@game_options(required=False)
@click.option("--live", is_flag=True, help="Go live, and print the watch link.")
@click.option("--server", type=ServerAddress(), help="The `golf serve` to go live on and link to.")
@lang_option
def command(course: Course | None, live: bool, server: str | None) -> None:
    """Open the game in a window.

    With a deal, a board, a round or a daily, it opens straight on that game, and continues it if
    it was left unfinished. Where no window can open, it serves the game to a browser instead.
    """

    def opening(app: "App") -> None:
        app.broadcast.server = server or app.broadcast.server
        if course:
            app.begin(course)
        else:
            app.home()
        if live:
            app.broadcast.on_link = click.echo
            app.broadcast.start()
            # The link is for this computer at once; the panel asks whether to open it wider.
            if app.broadcast.needs_choice:
                app.show_live()

    open_desktop(opening, f"/?play={share_code(Game.start(course).state)}" if course else "")
