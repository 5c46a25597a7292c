"""`golf records`, and the commands that cost a first go."""

import os
import subprocess
from contextlib import closing
from datetime import date

import pytest

from golf_core import Course, board_text, deal_board
from golf_play import NewDeal, Player
from golf_play.commands import Begin
from golf_play.journal.lines import line_of_fields
from golf_solver import daily_course
from golf_storage.stored_games import StoredGames
from support.command import GOLF, golf, golf_json, on_a_terminal
from support.games import code_of, finish
from support.reference import SAMPLES

OLD_FILES = [SAMPLES / "browser-records-v1.json", SAMPLES / "records-v2.json"]


def is_first_go(course):
    with closing(StoredGames(pytest.fail)) as games:
        player = Player(games)
        finish(player.do(Begin(course)))
        return bool(player.context.journal.stocks.first_goes())


def test_records_go_to_another_device_whole_and_count_once(tmp_path, monkeypatch):
    with closing(StoredGames(pytest.fail)) as games:
        games.append([line_of_fields({"kind": "trophy", "at": 1})])
    imported = golf_json("records", "import", *OLD_FILES)
    assert [(each["games"], each["friends"]) for each in imported] == [(3, 0), (2, 2)]
    before = golf_json("stats"), golf_json("leaderboard")
    assert golf("records", "export", tmp_path / "mine.json").returncode == 0
    monkeypatch.setenv("GOLF_HOME", str(tmp_path / "other"))
    assert "Added 5 games" in golf("records", "import", tmp_path / "mine.json").stdout
    assert "already" in golf("records", "import", "-", stdin=OLD_FILES[1].read_bytes()).stdout
    assert (golf_json("stats"), golf_json("leaderboard")) == before
    exported = golf("records", "export", "-").stdout
    assert exported == (tmp_path / "mine.json").read_text() and '"trophy"' in exported


def test_the_frozen_databases_export_what_their_records_files_hold(home, tmp_path, monkeypatch):
    home.mkdir()
    (home / "games.sqlite").write_bytes((SAMPLES / "games-v2.sqlite").read_bytes())
    migrated = golf_json("stats"), golf_json("leaderboard")
    monkeypatch.setenv("GOLF_HOME", str(tmp_path / "other"))
    golf("records", "import", SAMPLES / "records-v2.json")
    assert (golf_json("stats"), golf_json("leaderboard")) == migrated


def test_a_bad_file_is_named_and_the_rest_are_imported(tmp_path):
    done = golf("records", "import", "gone.json", SAMPLES / "replay-v1.golf", OLD_FILES[0])
    assert (done.returncode, "Added 3 games" in done.stdout) == (1, True)
    gone, replay = done.stderr.splitlines()
    assert gone == "golf: gone.json: there is no such file" and "replay-v1.golf: " in replay


def test_an_import_that_cannot_be_kept_says_so_and_an_export_is_not_left_empty(home, tmp_path):
    home.write_text("a file is in the way")
    done = golf("records", "import", OLD_FILES[0])
    assert (done.returncode, done.stdout) == (1, "")
    assert golf("records", "export", tmp_path / "mine.json").returncode == 1
    assert not (tmp_path / "mine.json").exists()


def test_an_export_never_replaces_the_database(home):
    golf("records", "import", OLD_FILES[0])
    assert golf("records", "export", home / "games.sqlite").returncode == 1
    assert golf_json("stats")[0]["rules"]["standard"]["played"] == 3


@pytest.mark.posix
def test_an_import_shows_its_progress_on_a_terminal():
    assert "0%" in on_a_terminal("records", "import", str(OLD_FILES[1]))


def test_stats_speak_of_first_goes_and_their_json_keeps_unaided():
    with closing(StoredGames(pytest.fail)) as games:
        for _ in range(2):
            finish(Player(games).open(NewDeal("standard", 1)))
    standard = golf_json("stats")[0]["rules"]["standard"]
    assert (standard["unaided"]["played"], standard["first_goes"]["played"]) == (2, 1)
    printed = golf("stats").stdout
    assert "First go" in printed and "Unaided" not in printed


BEGUN = code_of(2, "3d2d6441d7436d5d126775523364d146d517d5d2dd13")


@pytest.mark.parametrize(
    "command",
    [
        ["deal", "--deal", "2"],
        ["solve", "1-3", "--rule", "wrap"],
        ["solve", "-"],
        ["hint", BEGUN],
        ["caddie", BEGUN],
        ["review", BEGUN],
        ["export", code_of(2, "3"), "-o", "-"],
        ["record", "--deal", "2", "--moves", "d", "-o", "-"],
    ],
    ids=lambda command: command[0],
)
def test_a_command_that_shows_a_stock_costs_its_first_go(command):
    done = golf(*command, stdin=board_text(deal_board(2)).encode())
    assert (done.returncode, done.stderr) == (0, "")
    assert not is_first_go(Course.of_deal(2))


@pytest.mark.parametrize("command", ["replay", "share", "leaderboard"])
def test_a_command_that_shows_only_scores_leaves_it(command):
    assert golf(command, BEGUN).returncode == 0
    assert is_first_go(Course.of_deal(2))


@pytest.mark.posix
@pytest.mark.parametrize(("answer", "status"), [(b"n\n", 1), (b"y\n", 0)])
def test_at_a_terminal_a_dailys_first_go_is_given_up_only_by_choice(answer, status):
    keyboard, terminal = os.openpty()
    os.write(keyboard, answer)
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    done = subprocess.run([*GOLF, "deal", "--daily", "2024-01-01"], **streams)
    shown = os.read(keyboard, 4096).decode()
    os.close(keyboard), os.close(terminal)
    assert (done.returncode, "Give up your first go?" in shown) == (status, True)
    assert is_first_go(daily_course(date(2024, 1, 1))) == bool(status)
