"""Arguments as people type them, and outputs that would destroy an input."""

import json
import subprocess
from datetime import date, timedelta

import pytest
from click.testing import CliRunner

from golf_cli.main import golf
from golf_cli.solving.targets import extent, puzzles
from golf_core import board_text, deal_board, replay_file
from support.command import GOLF
from support.games import game_of

REPLAY, BOARD = replay_file(game_of(1, "d4").events), board_text(deal_board(1)).encode()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.golf").write_bytes(REPLAY)
    (tmp_path / "b.txt").write_bytes(BOARD)
    return tmp_path


def run(*arguments):
    return CliRunner().invoke(golf, arguments, catch_exceptions=False)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (["deal", "--deal", "#1,000"], "1000"),
        (["deal", "--round", "42번"], "42"),
        (["deal", "--daily", "2026. 1. 5."], "2026-01-05"),
        (["daily", "2026년 1월 5일"], "2026-01-05"),
        (["replay", "'a.golf' "], "a.golf"),
    ],
)
def test_an_argument_reads_like_its_clean_form(typed, clean):
    done = run(*typed)
    assert (done.exit_code, done.output) == (0, run(*typed[:-1], clean).output)


def test_yesterday_is_a_date():
    before = date.today()
    day = date.fromisoformat(json.loads(run("daily", "Yesterday", "--json").output)["date"])
    assert before <= day + timedelta(1) <= date.today()


def test_an_unclear_date_is_wrong_usage_with_the_cause():
    done = run("daily", "5/1/2026", "--lang", "ko")
    assert done.exit_code == 2
    assert "어느 쪽이 월이고 일인지" in done.stderr


@pytest.mark.parametrize(
    ("target", "deals"),
    [
        *[
            (target, [1, 2, 3])
            for target in ("1..3", "1,2,3", "1, 2, 3", "#1-#3", "１～３", "1,2-3")
        ],
        *[(target, [1000]) for target in ("1,000", "#1000", "ms1000", "1000번")],
        ("999-1,001", [999, 1000, 1001]),
        ("100, 200", [100, 200]),
        ("9,10,1234", [9, 10, 1234]),
    ],
)
def test_a_target_is_a_number_a_range_or_a_list(target, deals):
    assert [puzzle.deal for puzzle in puzzles((target,))] == deals
    assert extent(target) == (len(deals), str(deals[-1]))


@pytest.mark.parametrize("target", ["1,234", "100,200,300", "1,000,5"])
def test_commas_that_could_mean_either_are_refused(target):
    (refusal,) = puzzles((target,))
    assert "one number or a list" in refusal.error.reason


def test_a_board_file_named_like_a_deal_is_still_a_file(folder):
    (folder / "ms2").write_bytes(BOARD)
    assert [puzzle.board for puzzle in puzzles(("ms2",))] == [deal_board(1)]


@pytest.mark.parametrize("alias", ["./{}", "soft", "hard"])
@pytest.mark.parametrize(
    ("command", "name"), [("export", "a.golf"), ("record --moves d --board", "b.txt")]
)
@pytest.mark.posix
def test_an_input_is_never_overwritten_under_any_of_its_names(folder, command, name, alias):
    before = (folder / name).read_bytes()
    (folder / "soft").symlink_to(name)
    (folder / "hard").hardlink_to(name)
    done = run(*command.split(), name, "-o", alias.format(name))
    assert (done.exit_code, (folder / name).read_bytes()) == (1, before)
    assert "it is the file being read" in done.stderr


def test_nor_is_a_file_that_came_as_standard_input(folder):
    with (folder / "a.golf").open("rb") as file:
        done = subprocess.run([*GOLF, "export", "-", "-o", "a.golf"], stdin=file)
    assert (done.returncode, (folder / "a.golf").read_bytes()) == (1, REPLAY)


def test_any_other_file_is_replaced(folder):
    assert run("record", "--board", "b.txt", "--moves", "d", "-o", "a.golf").exit_code == 0
    assert (folder / "a.golf").read_bytes() != REPLAY
