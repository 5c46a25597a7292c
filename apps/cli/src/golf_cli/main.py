"""The entry point. A command's module is imported only when it runs, to keep start-up quick."""

import io
import sys
from importlib import import_module

import click

from golf_cli.options import lang_option
from golf_cli.output import refusing

_COMMANDS = (
    *("play", "open", "stats", "leaderboard"),
    *("deal", "record", "replay", "share", "export"),
    *("solve", "hint", "review", "daily"),
    *("serve", "broadcast", "site"),
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"golf_cli.commands.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        with refusing():
            return super().invoke(ctx)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="golf-solitaire")
@lang_option
@click.pass_context
def golf(ctx: click.Context) -> None:
    """Golf Solitaire. With no command, it opens the game.

    Records and settings are kept in your data folder, or in GOLF_HOME if that is set.
    """
    if ctx.invoked_subcommand is None:
        ctx.invoke(import_module("golf_cli.commands.play").command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console such as cp949 lacks some letters; that is no reason to fail.
            stream.reconfigure(errors="replace")
    try:
        golf(prog_name="golf")
    except OSError as error:  # such as output to a full disk
        click.echo(f"golf: {error.strerror or error}", err=True)
        sys.stdout = None  # or Python tries to flush it again on the way out
        sys.exit(1)
