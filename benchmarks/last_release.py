"""The last release's source, taken from git, to measure against in the same run."""

import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

LAST_RELEASE = "116499c"


@contextmanager
def last_release() -> Iterator[Callable[..., str]]:
    """Gives a way to run Python on it, with arguments, which returns what was printed."""
    git = ["git", "archive", LAST_RELEASE, "packages", "apps"]
    archive = subprocess.run(git, cwd=Path(__file__).parents[1], check=True, capture_output=True)
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        path = os.pathsep.join(map(str, Path(folder).glob("*/*/src")))

        def run(*arguments: str) -> str:
            command, settings = [sys.executable, *arguments], os.environ | {"PYTHONPATH": path}
            return subprocess.check_output(command, env=settings, text=True)

        yield run
