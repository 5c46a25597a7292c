from contextlib import suppress

import click
from msgspec.structs import replace

from golf_cli.options import ServerAddress, json_option, lang_option, read_source
from golf_cli.output import can_print, print_json
from golf_cli.player import own_player, own_profile
from golf_core import BadInput, FoundCode, State, clean_name, find_code, read_game, share_code
from golf_play.friends.replay_message import replay_message
from golf_play.wording import reach_note
from golf_text.share import link_to, way_in


@click.command("share")
@click.argument("source")
@click.option("--site", type=ServerAddress(), help="Make a link to this published `golf site`.")
@click.option("--server", type=ServerAddress(), help="Make a link to this `golf serve`.")
@click.option("--nickname", metavar="NAME", help="Sign with this name, instead of the settings'.")
@json_option
@lang_option
def command(
    source: str, site: str | None, server: str | None, nickname: str | None, as_json: bool
) -> None:
    """Print the text to send to a friend.

    It shows no card and no move, and its code opens the same deal. With a site or a server, here
    or in the settings, it has a link instead. It carries your id and nickname, unless SOURCE is
    already signed with somebody's.

    SOURCE is a replay file, a share code, a share link, or - for standard input.
    """
    state, found = read_source(source, _read)
    to = own_profile().for_friends
    if site or server:
        to = replace(to, site=site, server=server)
    with own_player(to) as player:
        lines, codes = replay_message(player.context, state, found, as_json or can_print("🟩"))
    if nickname is not None:
        codes[0] = codes[0]._replace(nickname=clean_name(nickname))
    link = link_to(codes, to.server, to.site)
    text = "\n".join([*lines, *way_in(codes, link, to.words)])
    if as_json:
        print_json({"text": text, "code": share_code(state), "link": link})
    else:
        click.echo(text)
    if note := reach_note(link, to.words):
        click.echo(note, err=True)


def _read(content: bytes | str) -> tuple[State, FoundCode | None]:
    state = read_game(content).state
    with suppress(BadInput):
        return state, find_code(content)
    return state, None
