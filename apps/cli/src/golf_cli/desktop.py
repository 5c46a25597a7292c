"""Opens the desktop game, and hands it what only the server's package can do."""

import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from golf_cli.commands.serve import serve_this_computer
from golf_cli.output import chosen_language, report, words
from golf_core import GolfError, State
from golf_desktop import Services, WindowTrouble, run
from golf_text import Language

if TYPE_CHECKING:
    from golf_cli.child_server import ChildServer
    from golf_desktop.app import App
    from golf_solver import CaddieReview


def _export_page(
    state: State, language: Language, reviews: "Sequence[CaddieReview] | None" = None
) -> bytes:
    from golf_web.documents import export_page

    return export_page(state, language, reviews)


def _start_server(home_network: bool, public_url: str) -> "ChildServer":
    from golf_cli.child_server import ChildServer

    return ChildServer(home_network=home_network, public_url=public_url)


def _start_caddie() -> Executor:
    from golf_solver.processes import worker_pool

    return worker_pool(1, _CADDIE_NICENESS)


_CADDIE_NICENESS = 5  # when cores are short, frames come first
SERVICES = Services(_export_page, _start_server, _start_caddie, _export_page)


def open_desktop(opening: Callable[["App"], object], page: str) -> None:
    """When there can be no window, it serves the browser game instead, opening on `page`."""
    try:
        run(SERVICES, chosen_language(), opening)
    except GolfError as error:
        if not isinstance(error.cause, WindowTrouble):
            raise
        report(error)
        click.echo(words()("cli.browser-instead"), err=True)
        # The built app has no terminal to show the address in.
        serve_this_computer(page, _open_browser if getattr(sys, "frozen", False) else None)


def _open_browser(address: str) -> None:
    if sys.platform != "linux":
        import webbrowser

        webbrowser.open(address)
        return
    import subprocess

    # The app's own libraries are first on its path, and would break the system's browser.
    environment = {**os.environ, "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
    with suppress(OSError):
        subprocess.Popen(["xdg-open", address], env=environment, start_new_session=True)
