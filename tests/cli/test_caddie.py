"""golf caddie, and golf review --caddie."""

import json

import pytest

from golf_core import Course, Rule, share_code
from support.command import golf, golf_json, on_a_terminal
from support.games import game_of
from support.reference import rows

CASUAL = rows("caddie.jsonl")[1]


def code_after(count):
    return share_code(game_of(CASUAL["deal"], CASUAL["moves"][:count], CASUAL["rule"]).state)


def test_the_caddie_advises_where_the_game_stands():
    [advice] = golf_json("caddie", code_after(29))
    truth = CASUAL["choices"][29]
    best = min(truth, key=truth.get)
    left, spare = advice.pop("left"), advice.pop("spare")
    assert {m: sum(left[m].values()) - spare[m] for m in left} == pytest.approx(truth, abs=1e-3)
    assert advice == {"move": best, "expected": truth[best], "exact": True, "choices": truth}


def test_early_advice_says_that_it_is_an_estimate():
    printed = golf("caddie", code_after(3)).stdout
    assert printed.startswith("The caddie's choice: 3S (column 5)\n")
    assert "estimates" in printed


def test_the_caddie_refuses_a_finished_hole():
    done = golf("caddie", code_after(None), "--exact")
    assert (done.returncode, done.stderr) == (1, "golf: Hole 1: the hole is finished\n")


@pytest.mark.posix
@pytest.mark.parametrize("command", ["review --caddie --json", "export -o -"])
def test_only_a_terminal_gets_a_progress_bar_and_the_output_is_the_same(tmp_path, command):
    arguments = *command.split(), code_after(29)
    with (tmp_path / "out").open("wb") as output:
        assert "0%" in on_a_terminal(*arguments, stdout=output)
    piped = golf(*arguments)
    assert (piped.stdout, piped.stderr) == ((tmp_path / "out").read_text("utf-8"), "")


def test_exact_says_its_memory_first_and_keeps_the_json_clean():
    done = golf("caddie", code_after(29), "--exact", "--json")
    assert done.stderr.startswith("Working it out exactly takes up to 6")
    assert json.loads(done.stdout)["choices"] == CASUAL["choices"][29]


@pytest.mark.parametrize("name", ["caddie", "review"])
def test_exact_is_refused_with_too_little_memory(monkeypatch, name):
    monkeypatch.setattr("golf_cli.solving.exact.free_memory", lambda: 300_000_000)
    done = golf(name, code_after(0), "--exact")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("golf: --exact: this needs 1.")
    assert done.stderr.endswith("GB of memory, but only 300 MB is free; leave out --exact\n")


def test_memory_that_runs_out_after_all_is_reported(monkeypatch):
    def run_out(*arguments, **options):
        raise MemoryError

    monkeypatch.setattr("golf_cli.commands.caddie.advise", run_out)
    done = golf("caddie", code_after(29), "--exact")
    assert done.returncode == 1 and "the memory ran out" in done.stderr


@pytest.mark.slow
def test_review_adds_the_caddie_to_each_hole_and_changes_nothing_else():
    code = share_code(game_of(Course.of_deal(2, Rule.WRAP), "3d").state)
    [hole] = golf_json("review", code, "--caddie")[0]["holes"]
    caddie = hole.pop("caddie")
    assert [hole] == golf_json("review", code)[0]["holes"]
    assert isinstance(caddie.pop("strokes"), int)
    lengths = {key: len(values) for key, values in caddie.items()}
    assert lengths == {"expected": 3, "exact": 3, "best": 2, "lost": 2, "luck": 2}


@pytest.mark.slow
def test_review_explains_mistakes_in_korean_on_a_cp949_console():
    printed = golf("review", code_after(None), "--caddie", "--lang", "ko", encoding="cp949").stdout
    assert "큰 실수로 약" in printed and "캐디처럼 두면" in printed and "둔 수: " in printed
    assert "캐디는 같은 카드로 7타를 쳤어요." in printed
    assert "?" not in printed
