"""Modules whose place is taken by something that starts quicker."""

from golf_text.entries import entries

# Pyodide's event loop and its package installer would bring in asyncio, zipfile and much else that
# the engine has no use for. These have just the names that it looks for, and the imports that its
# snapshots count on.
FOR_PYODIDE = {
    "asyncio/__init__.py": "ensure_future = get_event_loop = None",
    "pyodide/webloop.py": """
from pyodide_js._api import scheduleCallback
def _initialize_event_loop(): pass
""",
    "pyodide/_package_loader.py": """
from pathlib import Path
from pyodide_js import loadedPackages
SITE_PACKAGES, DSO_DIR = Path("/lib/site-packages"), Path("/usr/lib")
def init_loaded_packages(): pass
""",
}


def for_the_game() -> dict[str, str]:
    """The catalogue, read already."""
    loaded = f"Entry = dict\n_ENTRIES = {entries()!a}\ndef entries(): return _ENTRIES\n"
    return {"golf_text/entries.py": loaded}
