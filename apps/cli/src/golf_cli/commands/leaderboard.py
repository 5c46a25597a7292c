from collections.abc import Sequence
from datetime import date

import click

from golf_cli.boards import print_boards, print_week
from golf_cli.options import Day, json_option, lang_option, read_source
from golf_cli.output import report, words
from golf_cli.player import own_player, own_profile
from golf_core import BadInput
from golf_play import Player, Profile
from golf_play.commands import Keep
from golf_play.friends.inbox import Delivery
from golf_play.trouble import Trouble
from golf_storage.files import path_of


@click.command("leaderboard")
@click.argument("sources", metavar="[SOURCE]...", nargs=-1)
@click.option(
    "--week",
    is_flag=False,
    flag_value="today",
    metavar="[DATE]",
    help="Add up the dailies of this week, or of the week that holds a date.",
)
@json_option
@lang_option
def command(sources: Sequence[str], week: str | None, as_json: bool) -> None:
    """Print everybody's first goes and best finishes on each deal, round and daily.

    SOURCE is a chat's export, a message, a share code, a link, a replay file, or - for standard
    input. Nothing of it is kept. With no SOURCE, these are the leaderboards in your records.
    """
    if week and (week == "-" or path_of(week)):  # as in: --week chat.txt
        sources, week = [week, *sources], "today"
    day = None if week is None else Day().convert(week, None, click.get_current_context())
    if sources:
        _print(_player_given(sources), day, as_json)
    else:
        with own_player(own_profile()) as player:
            _print(player, day, as_json)


def _player_given(sources: Sequence[str]) -> Player:
    player = Player(profile=Profile(words().language))

    def keep(content: bytes | str) -> Delivery:
        given = content.encode(errors="replace") if isinstance(content, str) else content
        delivery: Delivery = player.do(Keep(given))
        if delivery.is_records_file:
            raise BadInput(Trouble.RECORDS_ARE_IMPORTED)
        return delivery

    for source in sources:
        for damaged in read_source(source, keep).damaged:
            report(damaged.error, damaged.sender or source[:40])
    return player


def _print(player: Player, week: date | None, as_json: bool) -> None:
    if week:
        print_week(player.context, week, as_json)
    else:
        print_boards(player.context, as_json)
