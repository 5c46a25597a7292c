from typing import TYPE_CHECKING

import click

from golf_cli.desktop import open_desktop
from golf_cli.options import lang_option, read_source
from golf_core import signed_code
from golf_core.formats.signature import Signature
from golf_play import Player
from golf_play.commands import Keep, Read
from golf_play.friends.inbox import Delivery
from golf_play.puzzles import numbered_puzzle
from golf_play.sittings.links import number_in, puzzle_link
from golf_text.share import share_link, site_link

if TYPE_CHECKING:
    from golf_desktop.app import App

_CODES_IN_A_LINK = 40


@click.command("open")
@click.argument("source")
@lang_option
def command(source: str) -> None:
    """Open a shared game: play the same deal, or watch the replay.

    No card is shown until you choose. If you play first, the two results end up side by side.

    SOURCE is a replay file, a share code, a share link, a puzzle's link, a chat's export, a records
    file, or - for standard input.
    """
    content, page = read_source(source, _checked)

    def receive(app: "App") -> None:
        app.home()
        app.perform(Read(content))

    open_desktop(receive, page)


def _checked(content: bytes | str) -> tuple[bytes, str]:
    """A player with no records reads it first, so that bad input is refused in the terminal."""
    content = content.encode(errors="replace") if isinstance(content, str) else content
    if number := number_in(content):
        numbered_puzzle(int(number))
        return content, puzzle_link("", number)
    return content, _page_for(Player().do(Keep(content)))


def _page_for(delivery: Delivery) -> str:
    codes = [
        signed_code(
            each.code,
            each.nickname or each.sender,
            Signature(each.player, each.first_go and bool(each.player), each.tries),
            for_link=True,
        )
        for each in delivery.results[-_CODES_IN_A_LINK:]
    ]
    if len(codes) == 1:
        return share_link("", codes[0])
    return site_link("", codes) if codes else ""
