"""`nox -s python-3.15`, which names that Python in OTHER_PYTHON."""

import os
import subprocess
import venv

import pytest

from support import command
from support.journeys import play_a_hole_live

pytestmark = pytest.mark.timeout(1800)


@pytest.fixture(scope="module")
def run_py(checkout):
    venv.create(checkout / ".venv", symlinks=True)  # left by an older Python
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CC", "false")
        patch.setenv("CXX", "false")
        patch.setenv("PIP_NO_CACHE_DIR", "1")  # which might hold what a compiler once built
        yield [os.environ["OTHER_PYTHON"], str(checkout / "run.py")]


def test_it_installs_with_no_compiler_over_another_pythons_environment(run_py):
    done = subprocess.run([*run_py, "daily"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "Making .venv again" in done.stderr


def test_a_hole_is_played_live_in_the_window(run_py, checkout, display, home):
    with command.standing_for_golf(checkout / ".venv/bin/golf"):
        play_a_hole_live(display, home)


def test_the_core_storage_and_command_tests_pass(run_py):
    tests = "tests/core", "tests/storage", "tests/cli", "tests/solver", "tests/play"
    assert subprocess.run([*run_py, "test", "-s", "tests", "--", "-q", *tests]).returncode == 0
