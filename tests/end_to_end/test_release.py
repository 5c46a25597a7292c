"""The project installs, outside the checkout, in the two ways that people get it."""

import subprocess
import sys
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import ImageGrab
from playwright.sync_api import expect

from golf_art.palette import CREAM
from golf_core import share_code
from support import command
from support.browser import expect_table
from support.games import game_of
from support.servers import Redis, Server
from support.waiting import until
from support.window import GameProcess

ROOT = Path(__file__).parents[2]
PIP = sys.executable, "-m", "pip"


def run(*arguments):
    done = subprocess.run(list(map(str, arguments)), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """For the length of the test, `golf` is a fresh installation of a wheel made from the sdist."""
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", ROOT)
    folder, [wheel] = tmp_path / "설치 폴더", (tmp_path / "dist").glob("*.whl")
    venv.create(folder, symlinks=True)
    options = "--no-compile", "-c", ROOT / "constraints.txt"
    run(*PIP, "--python", folder / "bin/python", "install", *options, wheel)
    monkeypatch.chdir(tmp_path)
    with command.standing_for_golf(folder / "bin/golf"):
        yield folder


def test_a_git_address_gives_every_file_of_every_package_and_the_command(tmp_path):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", tmp_path, f"git+{ROOT.as_uri()}")
    tracked = run("git", "-C", ROOT, "ls-tree", "-r", "--name-only", "HEAD", "apps", "packages")
    sources = {name.partition("/src/")[2] for name in tracked.splitlines() if "/src/" in name}
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == sources
        [commands] = (name for name in wheel.namelist() if name.endswith("entry_points.txt"))
        assert b"golf = golf_cli." in wheel.read(commands)


def shows_lettering(display):
    """The table's bar has nothing cream in its middle but text."""
    bar = ImageGrab.grab((340, 10, 790, 70), xdisplay=display.name).convert("RGBA")
    return CREAM in [colour for _, colour in bar.getcolors(2**24)]


@pytest.mark.timeout(900)
def test_an_installed_game_opens_with_its_font_and_serves_its_pages(installed, display, open_page):
    assert any(installed.glob("lib/*/site-packages/golf_desktop/fonts/OFL.txt"))
    with GameProcess(display, "play", "--deal", 1, "--lang", "ko"):
        until(lambda: shows_lettering(display))
    with Redis() as redis, Server("--broker", redis.url) as server:
        code = share_code(game_of(1).state)
        page = open_page(f"{server.url}/?code={code}", tolerate=["WebSocket connection"])
        expect_table(page, game_of(1).state.position)
        page.keyboard.press("h")
        page.get_by_role("button", name="Take the hint").click()
        expect(page.locator(".hinted")).to_have_count(1)
