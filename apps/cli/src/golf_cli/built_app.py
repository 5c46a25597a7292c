"""Where the double-clickable app starts. It is the `golf` command, and its own child processes."""

import json
import multiprocessing
import sys
from typing import TYPE_CHECKING

import click

from golf_cli import child_server
from golf_cli.__main__ import main as golf
from golf_core import GolfError
from golf_storage.files import is_file, open_source

if TYPE_CHECKING:
    from golf_desktop.app import App


def main() -> None:
    multiprocessing.freeze_support()  # A solver's worker goes no further.
    match sys.argv[1:]:
        case [child_server.CHILD_FLAG, flags]:
            child_server.be_the_child(json.loads(flags))
        case [name] if is_file(name):
            _open_file(name)
        case _:
            golf()


def _open_file(name: str) -> None:
    """With no terminal to refuse a damaged one in, the window says what is wrong with it."""
    try:
        open_source(name)
    except GolfError as error:
        _show(error)
    else:
        sys.argv[1:] = ["open", "--", name]
        golf()


def _show(error: GolfError) -> None:
    from golf_cli.desktop import open_desktop

    def opening(app: "App") -> None:
        app.home()
        app.report(error)

    with click.Context(click.Command("golf")):
        open_desktop(opening, "")


if __name__ == "__main__":
    main()
