"""The options and arguments that several commands share."""

import os
import stat
import sys
from collections.abc import Callable
from datetime import date
from functools import wraps
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import click

from golf_cli.output import LANGUAGE, refusing, words
from golf_core import (
    BadInput,
    Course,
    Game,
    GolfError,
    Malformed,
    Rule,
    read_board,
    read_date,
    read_deal_number,
    read_game,
)
from golf_storage.addresses import server_address
from golf_storage.files import (
    FileTrouble,
    path_of,
    read_file,
    read_stream,
    source_content,
    write_file,
)
from golf_text import Language

_Command: TypeAlias = Callable[..., None]
_Read = TypeVar("_Read")


class Day(click.ParamType[date]):
    name = "date"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> date:
        try:
            return read_date(str(value), date.today())
        except BadInput as error:
            self.fail(words().error(error), param, ctx)


class DealNumber(click.ParamType[int]):
    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        # A number out of range is refused input, and anything else wrong usage.
        with refusing(param.opts[0] if param else None):
            try:
                return read_deal_number(str(value))
            except BadInput as error:
                if error.cause is Malformed.NUMBER_RANGE:
                    raise
                self.fail(words().error(error), param, ctx)


class ServerAddress(click.ParamType[str]):
    """Gives an http(s) address with no slash at the end, however it was typed."""

    name = "url"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            return server_address(value)
        except ValueError as error:
            self.fail(str(error), param, ctx)


def _note_language(ctx: click.Context, param: click.Parameter, value: str | None) -> None:
    if value is not None:
        ctx.meta[LANGUAGE] = Language(value)


lang_option = click.option(
    "--lang",
    type=click.Choice([language.value for language in Language], case_sensitive=False),
    expose_value=False,
    is_eager=True,
    callback=_note_language,
    help="Korean or English, instead of the system's language.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
rule_option = click.option(
    "--rule",
    type=click.Choice([rule.value for rule in Rule], case_sensitive=False),
    default=Rule.STANDARD.value,
    show_default=True,
    callback=lambda ctx, param, value: Rule(value),
    help="What may go on a king or an ace.",
)

_GAME_OPTIONS = (
    click.option("--deal", type=DealNumber(), metavar="N", help="The deal with this number."),
    click.option("--board", metavar="FILE", help="The board in this text file."),
    click.option(
        "--round", type=DealNumber(), metavar="N", help="The nine-hole round with this number."
    ),
    click.option(
        "--daily",
        type=Day(),
        is_flag=False,
        flag_value="today",
        metavar="[DATE]",
        help="The daily deal of today, or of a date.",
    ),
    rule_option,
)


def game_options(*, required: bool = True) -> Callable[[_Command], _Command]:
    """Adds GAME's options, and hands the command one `course`: None if optional and not given."""

    def decorate(command: _Command) -> _Command:
        @wraps(command)
        def with_course(rule: Rule, **options: Any) -> None:
            given = {name: options.pop(name) for name in ("deal", "board", "round", "daily")}
            chosen = [(name, value) for name, value in given.items() if value is not None]
            if len(chosen) > 1 or (required and not chosen):
                raise click.UsageError("Give one of --deal, --board, --round and --daily.")
            command(course=_course(*chosen[0], rule) if chosen else None, **options)

        decorated: _Command = with_course
        for option in reversed(_GAME_OPTIONS):
            decorated = option(decorated)
        return decorated

    return decorate


def _course(option: str, value: Any, rule: Rule) -> Course:
    with refusing(value if option == "board" else f"--{option}"):
        if option == "deal":
            return Course.of_deal(value, rule)
        if option == "round":
            return Course.of_round(value, rule)
        if option == "board":
            return Course.of_board(read_board(read_input(value)), rule)
        if rule is not Rule.STANDARD:
            raise BadInput(Malformed.DAILY_RULE)
    from golf_solver import daily_course

    return daily_course(value)


def read_input(name: str) -> bytes:
    """A file's content, or standard input's for "-"."""
    if name != "-":
        note_input(Path(name))
        return read_file(Path(name))
    if not sys.stdin:
        return b""
    note_input(0)
    return read_stream(sys.stdin.buffer)


def read_source(source: str, read: Callable[[bytes | str], _Read]) -> _Read:
    """What `read` makes of SOURCE: a file, "-", or the text itself. A refusal ends the command."""
    path = None if source == "-" else path_of(source)
    place = source if path or len(source) <= 80 else f"{source[:40]}..."
    with refusing("stdin" if source == "-" else place):
        if path:
            note_input(path)
        return read(read_input(source) if source == "-" else source_content(source))


def load_source(source: str) -> Game:
    """The game in SOURCE: a replay file, a share code, a share link, or "-"."""
    return read_source(source, read_game)


def write_output(name: str, content: bytes) -> None:
    """To a file, or to standard output for "-". Never over a file that this command has read."""
    if name == "-":
        click.echo(content, nl=False)
        return
    with refusing(name):
        if _identity(Path(name)) in _inputs():
            raise GolfError(FileTrouble.IS_THE_INPUT)
        write_file(Path(name), content)


def note_input(file: Path | int) -> None:
    if identity := _identity(file):
        _inputs().add(identity)


def _inputs() -> set[object]:
    context = click.get_current_context(silent=True)
    inputs: set[object] = context.meta.setdefault("golf.inputs", set()) if context else set()
    return inputs


def _identity(file: Path | int) -> tuple[int, int] | None:
    """The same for every name of a file. None for a terminal, a pipe, or nothing."""
    try:
        facts = os.stat(file)  # noqa: PTH116
    except (OSError, ValueError):
        return None
    return (facts.st_dev, facts.st_ino) if stat.S_ISREG(facts.st_mode) else None
