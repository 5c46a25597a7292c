"""Modules whose place is taken by something that starts quicker."""

from collections.abc import Callable

from golf_text.entries import entries
from golf_web.documents.sources import page_script, style_sheet

# Pyodide's event loop and its package installer would bring in asyncio, zipfile and much else that
# the engine has no use for. These have just the names that it looks for.
FOR_PYODIDE = {
    "asyncio/__init__.py": "ensure_future = get_event_loop = None",
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": """
from pathlib import Path
SITE_PACKAGES, DSO_DIR = Path("/lib/site-packages"), Path("/usr/lib")
def init_loaded_packages(): pass
""",
}


def for_the_game() -> dict[str, str]:
    """The catalogue, read already; and a saved web page's styles and script, joined already."""
    loaded = f"Entry = dict\n_ENTRIES = {entries()!a}\ndef entries(): return _ENTRIES\n"
    joined = _answered(style_sheet, "replay") + _answered(page_script, "replay/offline.js")
    return {
        "golf_text/entries.py": loaded,
        "golf_web/documents/__init__.py": "",
        "golf_web/documents/sources.py": joined,
    }


def _answered(function: Callable[[str], str], argument: str) -> str:
    """A function of the same name, which knows only its answer to this argument."""
    answers = {argument: function(argument)}
    return f"def {function.__name__}(argument): return {answers!a}[argument]\n"
