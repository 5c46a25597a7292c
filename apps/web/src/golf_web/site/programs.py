"""Runs npm, pip and Node."""

import shutil
import subprocess
from pathlib import Path

from golf_core import GolfError
from golf_web.site.trouble import SiteTrouble

_PATIENCE_SECONDS = 900


def node_program(name: str) -> str:
    """The whole path, which Windows needs for npm.cmd."""
    found = shutil.which(name)
    if found is None:
        raise GolfError(SiteTrouble.NEEDS_NODE, program=name)
    return found


def run(command: list[str], folder: Path) -> str | None:
    """Gives None if the program succeeds, and otherwise all that it complained of."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    return done.stderr if done.returncode else None


def gist(output: str) -> str:
    """The line of a program's complaint that names the cause."""
    # Node quotes the line at fault, which in Pyodide is its whole script.
    lines = [line.strip() for line in output.splitlines() if 0 < len(line.strip()) < 300]
    errors = [line for line in lines if "err" in line.lower() and " log " not in line]
    return (errors or lines or ["?"])[0]
