"""Opens the desktop game, and hands it what only the server's package can do."""

import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import TYPE_CHECKING

import click

from golf_cli.output import chosen_language, report, words
from golf_cli.serving import serve_this_computer
from golf_core import GolfError, State
from golf_desktop import Services, WindowTrouble, run
from golf_desktop.system.browser import open_browser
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
        serve_this_computer(page, open_browser if getattr(sys, "frozen", False) else None)
