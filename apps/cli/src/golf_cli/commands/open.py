from typing import TYPE_CHECKING

import click

from golf_cli.desktop import open_desktop
from golf_cli.options import lang_option, read_source
from golf_core import signed_code
from golf_play.inbox import Delivery, read_delivery
from golf_play.leaderboard import HOLES_IN_A_LINK
from golf_text.share import share_link, site_link

if TYPE_CHECKING:
    from golf_desktop.app import App


@click.command("open")
@click.argument("source")
@lang_option
def command(source: str) -> None:
    """Open a shared game: play the same deal, or watch the replay.

    No card is shown until you choose. If you play first, the two results end up side by side.

    SOURCE is a replay file, a share code, a share link, a chat's export, a records file, or - for
    standard input.
    """
    content, delivery = read_source(source, lambda content: (content, read_delivery(content)))

    def receive(app: "App") -> None:
        app.home()
        app.receiving.show(delivery, content)

    open_desktop(receive, _page_for(delivery))


def _page_for(delivery: Delivery) -> str:
    codes = [signed_code(each.found.code, each.found.name, for_link=True) for each in delivery.sent]
    if len(codes) == 1:
        return share_link("", codes[0])
    return site_link("", codes[-HOLES_IN_A_LINK:]) if codes else ""
