from contextlib import suppress

import click

from golf_cli.options import ServerAddress, json_option, lang_option, read_source
from golf_cli.output import can_print, print_json, report, words
from golf_core import BadInput, State, find_code, read_game, share_code
from golf_play import Profile
from golf_play.sharing import reach_note
from golf_text.share import link_to, share_text


@click.command("share")
@click.argument("source")
@click.option("--site", type=ServerAddress(), help="Make a link to this published `golf site`.")
@click.option("--server", type=ServerAddress(), help="Make a link to this `golf serve`.")
@json_option
@lang_option
def command(source: str, site: str | None, server: str | None, as_json: bool) -> None:
    """Print the text to send to a friend.

    It shows no card and no move, and its code opens the same deal. With a site or a server, here
    or in the settings, it has a link instead. It carries the nickname in the settings.

    SOURCE is a replay file, a share code, a share link, or - for standard input.
    """
    from golf_storage.settings import load_settings
    from golf_storage.site import profile_of

    state, signature = read_source(source, _read)
    to = profile_of(load_settings(report), words().language).for_friends
    if site or server:
        to = Profile(to.language, to.nickname, site, server)
    nickname, code = signature or to.nickname, share_code(state)
    link, emoji = link_to(code, nickname, to.server, to.site), as_json or can_print("🟩")
    text = share_text(state, to.words, to.server, site=to.site, nickname=nickname, emoji=emoji)
    if as_json:
        print_json({"text": text, "code": code, "link": link})
    else:
        click.echo(text)
    if note := reach_note(link, to.words):
        click.echo(note, err=True)


def _read(content: bytes | str) -> tuple[State, str]:
    """A friend's result that is passed on keeps their name."""
    state = read_game(content).state
    with suppress(BadInput):
        return state, find_code(content).nickname
    return state, ""
