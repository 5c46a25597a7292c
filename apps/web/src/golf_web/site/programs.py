"""Runs npm, pip and Node."""

import shutil
import subprocess
from pathlib import Path

from golf_core import Cause, GolfError
from golf_web.site.trouble import SiteTrouble

_PATIENCE_SECONDS = 900


def node_program(name: str) -> str:
    """The whole path, which Windows needs for npm.cmd."""
    found = shutil.which(name)
    if found is None:
        raise GolfError(SiteTrouble.NEEDS_NODE, program=name)
    return found


def run(command: list[str], folder: Path, failure: Cause, **details: object) -> None:
    """Raises `failure`, with the program's own complaint as its detail."""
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
        raise GolfError(failure, detail=error, **details) from None
    if done.returncode != 0:
        raise GolfError(failure, detail=_complaint(done.stderr), **details)


def _complaint(output: str) -> str:
    # Node quotes the line at fault, which in Pyodide is its whole script.
    lines = [line.strip() for line in output.splitlines() if 0 < len(line.strip()) < 300]
    errors = [line for line in lines if "err" in line.lower() and " log " not in line]
    return (errors or lines or ["?"])[0]
