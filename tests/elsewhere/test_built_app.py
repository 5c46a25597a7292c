"""`nox -s built-app`, which builds it first."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from golf_core import replay_file, share_code
from golf_core.version import VERSION
from support import command
from support.browser import expect_table
from support.games import finish, game_of
from support.journeys import latest_saved, play_a_hole_live
from support.waiting import until
from support.window import GameProcess

DIST = Path(__file__).parents[2] / "dist"
NO_PYTHON = {"PATH": "", "PYTHONHOME": "/nowhere"}


@pytest.fixture(scope="module", autouse=True)
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("app") / "받은 파일"
    shutil.unpack_archive(next(DIST.glob(f"golf-solitaire-{sys.platform}-*")), folder)
    with command.standing_for_golf(program := folder / "Golf Solitaire/Golf Solitaire"):
        yield program


def test_a_hole_is_played_live_with_a_hint(display, home):
    play_a_hole_live(display, home, **NO_PYTHON)


def test_a_replay_file_given_to_it_opens(display, home, tmp_path):
    (file := tmp_path / "친구의 판.golf").write_bytes(replay_file(finish(game_of(7)).events))
    with GameProcess(display, file, **NO_PYTHON) as game:
        game.keys("Return")  # Play the same deal.
        state = until(lambda: (game.moves("d"), latest_saved(home))[1])
    assert state.course.deal == 7


def test_a_damaged_file_still_opens_the_window(display, tmp_path):
    (file := tmp_path / "cut.golf").write_bytes(replay_file(game_of(7, "ddd").events)[:-9])
    with GameProcess(display, file, **NO_PYTHON) as game:
        assert game.process.poll() is None and "ERROR" not in game.errors()


def test_it_carries_its_metadata_the_solvers_workers_and_the_caddie():
    assert VERSION in command.golf("--version", **NO_PYTHON).stdout
    solved = command.golf_json("solve", "1-100", "--jobs", 2, **NO_PYTHON)
    assert [answer["strokes"] for answer in solved[:2]] == [6, -5]
    caddie = "caddie", share_code(game_of(1, "d4d5").state)
    assert command.golf_json(*caddie, **NO_PYTHON) == command.golf_json(*caddie)


def test_it_carries_the_notices_of_what_it_holds_and_no_ffmpeg_or_readline(app):
    text = (app.parent / "licences.txt").read_text(encoding="utf-8")
    assert text == (app.parent / "_internal/licences.txt").read_text(encoding="utf-8")
    for name in ("arcade", "numpy", "pyglet", "pyinstaller", "Python", "Noto Emoji", "libssl3"):
        assert f"==== {name}" in text
    assert [*app.parent.rglob("libavcodec*"), *app.parent.rglob("libreadline*")] == []


def test_with_no_window_it_opens_the_browser_game(app, open_page, tmp_path, monkeypatch):
    (opener := tmp_path / "xdg-open").write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    opener.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("DISPLAY", raising=False)
    with subprocess.Popen([app, "play", "--deal", "1"]) as game:
        try:
            opened = tmp_path / "opened"
            address = until(lambda: opened.exists() and opened.read_text().strip())
            page = open_page(address, tolerate=["WebSocket connection"])
            expect_table(page, game_of(1).state.position)
            page.keyboard.press("h")
            page.get_by_role("button", name="Take the hint").click()
            page.wait_for_selector(".hinted")
        finally:
            game.terminate()
