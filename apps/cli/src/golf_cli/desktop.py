"""Opens the desktop game, and hands it what only the server's package can do."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from golf_cli.output import chosen_language
from golf_core import State
from golf_desktop import Services, run
from golf_text import Language

if TYPE_CHECKING:
    from golf_desktop.app import App


def _export_page(state: State, language: Language) -> bytes:
    from golf_server.documents import export_page

    return export_page(state, language)


SERVICES = Services(export_page=_export_page)


def open_desktop(opening: Callable[["App"], object]) -> None:
    """Raises `GolfError` with a `golf_desktop.WindowTrouble` when there can be no window."""
    run(SERVICES, chosen_language(), opening)
