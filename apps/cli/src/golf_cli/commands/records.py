import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import click
import msgspec

from golf_cli.options import json_option, lang_option, note_input, read_input, write_output
from golf_cli.output import print_json, printable, report
from golf_cli.player import own_player, player_with_records
from golf_core import GolfError
from golf_play.commands import ExportRecords, ImportRecords
from golf_play.views import Pending, Sheet
from golf_storage.folder import data_folder


@click.group("records")
@lang_option
def command() -> None:
    """Move your records to or from another device."""


@command.command("export")
@click.argument("file")
@lang_option
def export(file: str) -> None:
    """Write all your results and your friends' to FILE, or to standard output for -.

    The window and the browser game import it under Records.
    """
    with player_with_records() as player:
        text = player.do(ExportRecords()).text
    note_input(data_folder() / "games.sqlite")
    write_output(file, text.encode())


@command.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@json_option
@lang_option
def import_(files: Sequence[str], as_json: bool) -> None:
    """Add the records in each FILE, or in standard input for -, to your own.

    Import only files that are yours: their games count as your own. Nothing counts twice, and no
    record gets worse. A bad file is reported and the rest are imported; the exit status is then 1.
    """
    refused = False
    with own_player() as player:
        for file in files:
            try:
                with _progress() as meanwhile:
                    imported = player.do(ImportRecords(read_input(file)), meanwhile)
            except GolfError as error:
                report(error, "stdin" if file == "-" else file)
                refused = True
                continue
            counts = msgspec.structs.asdict(imported)
            text = counts.pop("text")
            if as_json:
                print_json({"file": file, **counts})
            else:
                click.echo(printable(f"{file}: {text}") if files[1:] else text)
    if refused:
        raise click.exceptions.Exit(1)


@contextmanager
def _progress() -> Iterator[Callable[[Sheet], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from golf_cli.solving.progress import shared_bar

    def meanwhile(sheet: Sheet) -> None:
        for block in sheet.blocks:
            if isinstance(block, Pending):
                show(block.done or 0)

    with shared_bar([1]) as (show,):
        yield meanwhile
