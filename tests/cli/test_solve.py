import json
import os
import signal
import subprocess
from contextlib import contextmanager, suppress

import psutil
import pytest

from golf_cli.solving.workers import in_order
from golf_core import GolfError, Rule, board_text, deal_board
from support.command import GOLF, golf, golf_json, on_a_terminal
from support.games import game_of
from support.reference import rows
from support.waiting import until

BEST = rows("best-strokes.tsv")


@pytest.fixture
def board(tmp_path):
    path = tmp_path / "둘째 판.txt"
    path.write_text(board_text(deal_board(2)))
    return path


@contextmanager
def endless_job():
    """Gives the command and its two workers, and then checks that all of it ended quietly."""
    command = [*GOLF, "solve", "1-2000000000", "--json", "--jobs", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with psutil.Popen(command, start_new_session=True, **pipes) as job:
        try:
            yield job, until(lambda: len(found := workers_of(job)) == 2 and found)
            # Standard error ends only when every process that holds it has gone.
            job.complaint = job.communicate(timeout=60)[1].decode()
        finally:
            with suppress(psutil.NoSuchProcess):
                job.kill()
    assert "Traceback" not in job.complaint


def workers_of(job):
    return [child for child in job.children() if "--multiprocessing-fork" in child.cmdline()]


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.slow
def test_a_range_comes_in_order_with_lines_that_reach_the_known_best(rule):
    found = golf_json("solve", "1-100", "--rule", rule, "--jobs", 3)
    for answer, known in zip(found, BEST[:100], strict=True):
        deal, strokes = int(known["deal"]), int(known[rule])
        state = game_of(deal, answer.pop("moves"), rule).state
        assert (state.finished, state.position.strokes) == (True, strokes)
        expected = {"deal": deal, "rule": rule, "strokes": strokes, "clearable": strokes <= 0}
        assert answer == {"target": "1-100", **expected}


def test_numbers_files_and_standard_input_mix(board):
    found = golf_json("solve", 3, board, "-", "1-2", stdin=board.read_text().encode("utf-16"))
    assert [(answer["target"], answer["deal"], answer["strokes"]) for answer in found] == [
        ("3", 3, 1),
        (str(board), None, -5),
        ("-", None, -5),
        ("1-2", 1, 6),
        ("1-2", 2, -5),
    ]


@pytest.mark.parametrize("deals", [1, 70], ids=["alone", "with workers"])
def test_a_bad_file_is_reported_and_the_rest_are_solved(board, tmp_path, deals):
    bad = tmp_path / "bad.txt"
    bad.write_text(board.read_text().replace("Foundations: ", "Foundations: X"))
    done = golf("solve", bad, f"1-{deals}", tmp_path / "lost.txt", board, "--json", "--jobs", 2)
    assert done.returncode == 1
    assert [json.loads(line)["deal"] for line in done.stdout.splitlines()] == [
        *range(1, deals + 1),
        None,
    ]
    first, second = done.stderr.splitlines()
    assert "bad.txt: line 2:" in first
    assert "lost.txt: there is no such file" in second


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("0", "numbered from 1 to 2147483647, not 0"),
        ("5-2147483648", "not 2147483648"),
        ("9-3", "such as 3-9"),
        pytest.param("9" * 5000, "cannot be read", marks=pytest.mark.posix),
        (".", "cannot be read"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_target_is_refused_in_one_line(target, cause):
    done = golf("solve", target)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr


def test_a_person_gets_columns_and_a_summary():
    heading, first, second, *_, summary = golf("solve", "1-2").stdout.splitlines()
    assert heading.split() == ["Deal", "Strokes", "Result", "Line"]
    assert first.split()[:3] == ["1", "6", "Bogey"]
    assert second.index("Hole in one") == heading.index("Result")
    assert summary == "1 of 2 can be cleared. The mean is 0.50 strokes."


def test_korean_survives_a_cp949_console(board):
    printed = golf("solve", board, "--lang", "ko", encoding="cp949").stdout
    assert "둘째 판.txt" in printed
    assert "홀인원" in printed
    assert "?" not in printed


@pytest.mark.posix
def test_a_terminal_shows_a_progress_bar_while_the_output_goes_to_a_file(tmp_path):
    with (tmp_path / "out").open("w+") as output:
        assert "40/40" in on_a_terminal("solve", "1-40", "--json", stdout=output)
        output.seek(0)
        assert [json.loads(line)["deal"] for line in output] == list(range(1, 41))


@pytest.mark.posix
def test_the_progress_bar_never_shares_a_line_with_a_result():
    lines = on_a_terminal("solve", "1-40", "--json").split("\r\n")[:40]
    left_after_wiping = [line.split("\x1b[2K")[-1] for line in lines]
    assert [json.loads(line)["deal"] for line in left_after_wiping] == list(range(1, 41))


def test_there_is_no_progress_bar_without_a_terminal():
    assert golf("solve", "1-40").stderr == ""


@pytest.mark.posix
def test_a_huge_range_streams_until_its_reader_leaves():
    with endless_job() as (job, _):
        assert [json.loads(job.stdout.readline())["deal"] for _ in range(3)] == [1, 2, 3]
        job.stdout.close()
    assert job.complaint == ""


@pytest.mark.posix
@pytest.mark.parametrize("lines", [0, 20], ids=["while workers start", "in mid-job"])
def test_ctrl_c_ends_the_job_and_its_workers(lines):
    with endless_job() as (job, _):
        for _ in range(lines):
            job.stdout.readline()
        os.killpg(job.pid, signal.SIGINT)
    assert job.complaint.strip() == "Aborted!"


@pytest.mark.posix
def test_a_job_that_is_told_to_stop_ends_quietly():
    with endless_job() as (job, _):
        job.stdout.readline()
        job.terminate()
    assert (job.returncode, job.complaint) == (128 + signal.SIGTERM, "")


@pytest.mark.posix
def test_workers_end_when_the_command_is_killed():
    with endless_job() as (job, workers):
        job.stdout.readline()
        job.kill()
    until(lambda: not any(map(is_alive, workers)))


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.posix
def test_a_killed_worker_costs_no_answer():
    with endless_job() as (job, workers):
        lines = [job.stdout.readline()]
        workers[0].kill()
        until(lambda: not is_alive(workers[0]))
        lines += (job.stdout.readline() for _ in range(150))
        job.stdout.close()
    assert [json.loads(line)["deal"] for line in lines] == list(range(1, 152))
    assert job.complaint == ""


@pytest.mark.slow
def test_workers_that_keep_dying_are_reported():
    with pytest.raises(GolfError, match="keep ending"):
        list(in_order(os._exit, iter([1]), 2))
