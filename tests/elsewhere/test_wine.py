"""`nox -s wine`, which names a Windows Python 3.11 in OTHER_PYTHON. The system speaks Korean."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.timeout(3600)

# Wine 8 lacks this library, from which packages written in Rust take random numbers.
FORWARDER = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


@pytest.fixture(scope="module")
def wine(checkout, display, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wine")
    environment = {
        **display.environment,
        "WINEPREFIX": str(folder / "prefix"),
        "WINEDEBUG": "-all",
        # NumPy needs more of the C library than Wine's has, and conda brings Microsoft's.
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;xinput1_4=;winedbg.exe=;ucrtbase=n,b",
        "WINEPATH": f"Z:{folder}/python/Library/bin",  # where PyInstaller finds conda's libraries
        "LOCPATH": str(folder),
        "LC_ALL": "ko_KR.UTF-8",
    }

    def run(*command):
        options = {"cwd": checkout, "env": environment, "stdin": subprocess.DEVNULL}
        assert subprocess.run(command, **options).returncode == 0

    run("localedef", "-i", "ko_KR", "-f", "UTF-8", folder / "ko_KR.UTF-8")
    (folder / "prefix").mkdir()
    run("wineserver", "--persistent")
    run("wineboot", "--init")
    run("winecfg", "-v", "win10")  # Taken for Windows 7, it hangs Python's worker processes.
    (folder / "forwarder.def").write_text(FORWARDER)
    library = folder / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
    run("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, folder / "forwarder.def")
    # conda puts pip in lib/, which Windows could not tell from Lib/.
    python = shutil.copytree(Path(os.environ["OTHER_PYTHON"]).parent, folder / "python")
    shutil.rmtree(python / "lib")
    # Under Wine 8, Python can write to a pipe but not to an inherited file.
    piped = "bash", "-o", "pipefail", "-c", '"$@" 2>&1 | iconv -c -f cp949 -t utf-8', "-"
    yield lambda *command: run(*piped, "wine", *command), python / "python.exe"
    run("wineserver", "--kill")


@pytest.fixture
def run_py(wine):
    run, python = wine
    return lambda *arguments: run(python, "run.py", *arguments)


def test_it_installs_in_a_korean_folder_and_plays_shares_and_serves(run_py):
    # Wine's sound library faults when there is no device. Pyglet copes; pytest would report it.
    run_py("test", "-s", "tests", "--", "-n0", "-pno:faulthandler", "tests/elsewhere/on_windows.py")


def test_the_quick_tests_pass(run_py):
    run_py("test", "-s", "quick")


def test_the_apps_console_program_prints_and_has_workers(wine, run_py, checkout, capfd):
    run_py("test", "-s", "app")
    app = checkout / "dist/Golf Solitaire"
    assert {file.name for file in app.glob("*.*")} == {
        "Golf Solitaire.exe",
        "golf.exe",
        "licences.txt",
    }
    capfd.readouterr()
    wine[0](app / "golf.exe", "solve", "1-40", "--jobs", "2", "--lang", "en")
    assert "16 of 40 can be cleared" in capfd.readouterr().out
