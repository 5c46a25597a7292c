"""Hands an address to the system's browser, from the built app."""

import os
import sys
from contextlib import suppress


def open_browser(address: str) -> None:
    if sys.platform != "linux":
        import webbrowser

        webbrowser.open(address)
        return
    import subprocess

    # The app's own libraries are first on its path, and would break the system's browser.
    environment = {**os.environ, "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
    with suppress(OSError):
        subprocess.Popen(["xdg-open", address], env=environment, start_new_session=True)
