"""Modules that Pyodide imports as it starts, and that the engine has no use for.

Its event loop and its package installer would bring in asyncio, logging, zipfile and much else.
These have just the names that it looks for.
"""

STAND_INS = {
    "asyncio/__init__.py": "ensure_future = get_event_loop = None",
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": """
from pathlib import Path
SITE_PACKAGES, DSO_DIR = Path("/lib/site-packages"), Path("/usr/lib")
def init_loaded_packages(): pass
""",
}
