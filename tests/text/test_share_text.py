from datetime import date

import pytest

from golf_core import Course, daily_candidates, share_code
from golf_text import Words, share_text
from support.games import eight_under, finish, game_of


@pytest.mark.parametrize(
    ("language", "expected"),
    [("en", ["8 under par", "even par", "3 over par"]), ("ko", ["8언더파", "이븐파", "3오버파"])],
)
def test_a_total_is_said_against_par(language, expected):
    assert [Words(language).to_par(to_par) for to_par in (-8, 0, 3)] == expected


def test_a_rounds_text_gives_the_mode_rule_and_result_and_ends_with_the_code():
    state = eight_under().state
    assert share_text(state, Words("ko")).splitlines() == [
        f"골프 솔리테어 · 라운드 {state.course.round}번 · 기본",
        "37타 · 8언더파",
        "첫 도전",
        "🟢🟨⛳⚪🟫🟢🟢🟫⚪",
        "3 6 -2 5 8 4 1 7 5",
        Words("ko")("share.how-to-open"),
        share_code(state),
    ]


def test_a_dailys_text_gives_its_date_the_help_taken_and_a_link():
    day = date(2026, 12, 25)
    state = finish(
        game_of(Course.of_daily(day, daily_candidates(day)[0]), "duhh", practice=True)
    ).state
    title, _, help_taken, _, link = share_text(
        state, Words("en"), "https://golf.example/"
    ).splitlines()
    assert title == "Golf Solitaire · Daily 2026-12-25 · Standard"
    assert help_taken == "Practice · 1 undo · 2 hints"
    assert link == f"https://golf.example/g/{share_code(state)}"
