"""The `golf` group. A command's module is imported only when it runs, to keep start-up quick."""

import errno
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

import click

from golf_cli.memory import naming_a_shortage
from golf_cli.options import lang_option
from golf_cli.output import printable, refusing
from golf_core.version import VERSION

_COMMANDS = (
    *("play", "open", "stats", "records", "leaderboard"),
    *("deal", "record", "replay", "share", "export"),
    *("solve", "hint", "caddie", "review", "puzzle", "daily"),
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

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _harmless_usage_errors():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _harmless_usage_errors(), refusing(), naming_a_shortage():
            return super().invoke(ctx)


@contextmanager
def _harmless_usage_errors() -> Iterator[None]:
    """Click repeats a wrong argument just as it came."""
    try:
        yield
    except click.UsageError as error:
        raise click.UsageError(printable(error.format_message()), error.ctx) from None


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(VERSION)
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
        if not _reader_has_left(error):
            click.echo(printable(f"golf: {error.strerror or error}"), err=True)
        sys.stdout = None  # or Python tries to flush it again on the way out
        sys.exit(1)


def _reader_has_left(error: OSError) -> bool:
    """As after `| head`. Click knows a broken pipe, but Windows calls it an invalid argument."""
    is_from_a_stream = error.filename is None and getattr(error, "winerror", None) is None
    return sys.platform == "win32" and error.errno == errno.EINVAL and is_from_a_stream
