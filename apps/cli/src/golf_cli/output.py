"""How commands speak: in the chosen language, as JSON, or with a one-line refusal."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click
import msgspec

from golf_core import GolfError
from golf_text import Language, Words, system_language

LANGUAGE = "golf.language"


def chosen_language() -> Language | None:
    """The one given with --lang, if any."""
    language: Language | None = click.get_current_context().meta.get(LANGUAGE)
    return language


def words() -> Words:
    return Words(chosen_language() or system_language())


def can_print(text: str) -> bool:
    """A console such as cp949 lacks emoji."""
    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    return text.encode(encoding, errors="replace").decode(encoding) == text


def print_json(value: object) -> None:
    # Escaped to ASCII, it survives any console's encoding.
    click.echo(json.dumps(msgspec.to_builtins(value)))


def report(error: GolfError, place: object = None) -> None:
    """One line on standard error. `place` is the file or option at fault."""
    parts = ["golf", *([] if place is None else [str(place)]), words().error(error)]
    click.echo(printable(": ".join(parts)), err=True)


def printable(text: str) -> str:
    """A terminal would obey the escapes in a file's name or an argument."""
    return "".join(c if c.isprintable() else "?" for c in text)


@contextmanager
def refusing(place: object = None) -> Iterator[None]:
    """Turns the game's own errors into a report and exit status 1."""
    try:
        yield
    except GolfError as error:
        report(error, place)
        raise click.exceptions.Exit(1) from None
