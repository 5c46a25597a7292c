import click

from golf_cli.options import ServerAddress, json_option, lang_option, load_source
from golf_cli.output import print_json, report, words
from golf_core import share_code
from golf_text import share_link, share_text


@click.command("share")
@click.argument("source")
@click.option("--server", type=ServerAddress(), help="Make a link to this `golf serve`.")
@json_option
@lang_option
def command(source: str, server: str | None, as_json: bool) -> None:
    """Print the text to send to a friend.

    It shows no card and no move, and its code opens the same deal. With --server, or a server in
    the settings, it has a link instead.

    SOURCE is a replay file, a share code, a share link, or - for standard input.
    """
    from golf_storage.settings import load_settings

    state = load_source(source).state
    server = server or load_settings(report).server
    text, code = share_text(state, words(), server), share_code(state)
    if as_json:
        print_json(
            {"text": text, "code": code, "link": share_link(server, code) if server else None}
        )
    else:
        click.echo(text)
