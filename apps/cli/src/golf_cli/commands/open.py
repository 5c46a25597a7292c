from typing import TYPE_CHECKING

import click

from golf_cli.desktop import open_desktop
from golf_cli.options import lang_option, load_source
from golf_core import share_code

if TYPE_CHECKING:
    from golf_desktop.app import App


@click.command("open")
@click.argument("source")
@lang_option
def command(source: str) -> None:
    """Open a shared game: play the same deal, or watch the replay.

    No card is shown until you choose. If you play first, the two results end up side by side.

    SOURCE is a replay file, a share code, a share link, or - for standard input.
    """
    shared = load_source(source).state

    def offer(app: "App") -> None:
        app.home()
        app.offer(shared)

    open_desktop(offer, f"/g/{share_code(shared)}")
