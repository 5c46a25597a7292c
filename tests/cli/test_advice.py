"""golf hint, golf review and golf daily."""

from datetime import date

from golf_core import Course, Rule, replay_file, share_code
from golf_solver import daily_course
from support.command import golf, golf_json
from support.games import finish, finish_hole, game_of
from support.reference import rows

DAILY = rows("daily.tsv")[0]
REVIEWED = rows("reviews.jsonl")[3]
# A position in which the two presses differ.
HINTED = {"deal": 1, "rule": "standard", "moves": "d4d533157d777dd7d56ddd5"}


def code_of(row):
    return share_code(game_of(row["deal"], row["moves"], row["rule"]).state)


def test_hint_gives_both_presses():
    assert golf_json("hint", code_of(HINTED)) == [{"move": "4", "best_move": "d", "best": 14}]
    assert golf("hint", code_of(HINTED)).stdout.splitlines() == [
        "Hint: 4C (column 4)",
        "Best move: drawing from the stock",
        "Best play from here leads to 14 strokes.",
    ]


def test_hint_is_the_same_after_a_hint_was_taken():
    files = [replay_file(game_of(1, moves).events) for moves in ("d", "dh")]
    before, after = (golf_json("hint", "-", stdin=file) for file in files)
    assert before == after == [{"move": "4", "best_move": "4", "best": 6}]


def test_hint_refuses_a_finished_hole():
    done = golf("hint", share_code(finish_hole(game_of(Course.of_round(1))).state), "--json")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == "golf: Hole 1: the hole is finished\n"


def test_review_gives_the_known_figures():
    [hole] = golf_json("review", code_of(REVIEWED))[0]["holes"]
    assert (hole["best"], hole["lost_clear_at"]) == (REVIEWED["best"], 8)


def test_review_lists_the_costly_moves_and_says_that_it_is_hindsight():
    printed = " ".join(golf("review", code_of(REVIEWED)).stdout.split())
    assert "8 TC (column 7) 8H (column 4) +5 5" in printed
    assert "Move 8 lost the clear." in printed
    assert "hindsight" in printed


def test_review_covers_every_hole_of_a_round():
    state = finish(game_of(Course.of_round(1, Rule.WRAP))).state
    holes = golf_json("review", share_code(state))[0]["holes"]
    assert [hole["best"][-1] for hole in holes] == [hole.position.strokes for hole in state.holes]


def test_hint_review_and_daily_speak_korean_on_a_cp949_console():
    for command, word in (
        (("hint", code_of(HINTED)), "힌트"),
        (("review", code_of(REVIEWED)), "홀인원을 놓쳤어요"),
        (("daily", DAILY["date"]), "오늘의 판"),
    ):
        printed = golf(*command, "--lang", "ko", encoding="cp949").stdout
        assert word in printed
        assert "?" not in printed


def test_daily_names_the_deal_that_the_option_plays():
    deal = int(DAILY["deal"])
    assert golf_json("daily", DAILY["date"]) == [{"date": DAILY["date"], "deal": deal}]
    assert golf_json("deal", "--daily", DAILY["date"]) == golf_json("deal", "--deal", deal)


def test_daily_is_todays_unless_told():
    before = date.today()
    [daily] = golf_json("daily")
    day = date.fromisoformat(daily["date"])
    assert before <= day <= date.today()
    assert daily["deal"] == daily_course(day).deal


def test_a_daily_refuses_another_rule():
    done = golf("deal", "--daily", "--rule", "wrap")
    assert done.returncode == 1
    assert "standard rule only" in done.stderr
