import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from golf_cli.options import ServerAddress, lang_option, load_source
from golf_cli.output import refusing, words
from golf_core import Counted, Event, Game, GolfError

if TYPE_CHECKING:
    from golf_live import Publisher

# Long enough for a server to restart, and short enough for a mistyped address.
_PATIENCE_AT_FIRST, _PATIENCE_AT_LAST = 3, 30


@click.command("broadcast")
@click.argument("source")
@click.option("--server", type=ServerAddress(), required=True, help="A running `golf serve`.")
@click.option(
    "--pace",
    type=click.FloatRange(0, 3600),
    default=1.0,
    show_default=True,
    metavar="SECONDS",
    help="The time between moves.",
)
@click.option("--nickname", default="", help="The name that spectators see.")
@lang_option
def command(source: str, server: str, pace: float, nickname: str) -> None:
    """Stream a replay as a live game.

    It prints the watch link first. The link is a new one, not the desktop game's.

    SOURCE is a replay file, a share code, a share link, or - for standard input.
    """
    from golf_live import LiveTrouble, Publisher, Reach, new_secret, reach_of

    if not pace >= 0:
        raise click.BadParameter("nan is not a time", param_hint="--pace")
    first, *rest = load_source(source).events
    game = Game([first])
    publisher = Publisher(server, new_secret(), nickname=nickname)
    try:
        with refusing(server):
            publisher.follow(game)
            _wait_until_live(publisher)
            click.echo(publisher.link)
            if (reach := reach_of(publisher.link)) is not Reach.INTERNET:
                click.echo(words()(f"reach.{reach}"), err=True)
            _play(game, rest, pace)
            if not publisher.deliver(_PATIENCE_AT_LAST, ended=True):
                raise publisher.trouble or GolfError(
                    LiveTrouble.SERVER_UNREACHABLE, detail="timeout"
                )
    finally:
        publisher.end()  # Nobody can ever return to this link.
        publisher.close()


def _play(game: Game, events: Sequence[Event], pace: float) -> None:
    for event in events:
        if pace and not isinstance(event, Counted):
            time.sleep(pace)
        game.append(event)


def _wait_until_live(publisher: "Publisher") -> None:
    from golf_live import Status

    deadline = time.monotonic() + _PATIENCE_AT_FIRST
    while publisher.status is not Status.LIVE:
        if time.monotonic() > deadline and publisher.trouble:
            raise publisher.trouble
        time.sleep(0.02)
