"""Other Pythons, systems and browsers. CI leaves these out; each file has a nox session."""

import shutil
import subprocess
from pathlib import Path

import pytest

from support.display import Display

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def display():
    with Display() as display:
        yield display


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The project as it stands, in a folder with a Korean name, with nothing installed."""
    folder = tmp_path_factory.mktemp("checkout") / "골프 게임"
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder
