"""Leaderboards, the caddie's figures and the records file, in the window."""

from datetime import date

import pytest

from golf_core import Course, read_chat, signed_code
from golf_solver import daily_course
from support.games import best_moves, code_of, finish, first_legal_moves
from support.reference import SAMPLES

TODAY = date(2026, 12, 25)
DAILY = daily_course(TODAY)
CLEAR, POOR = best_moves(DAILY), first_legal_moves(DAILY)


@pytest.fixture
def player(launch):
    return launch(calendar=lambda: TODAY)


def names(player):
    return [row.name for row in player.app.screen.board.rows]


def test_a_pasted_chat_gives_a_leaderboard_to_play_rename_remove_and_share(player):
    talk = "[Cy] [3:20 PM] " + "hello " * 5000
    codes = f"[Al] [3:25 PM] {code_of(DAILY, POOR)}\n[Bo] [3:26 PM] {code_of(DAILY, CLEAR)}"
    player.press("Open")
    player.copy(f"{codes}\n{talk}\n[Di] [3:30 PM] {code_of(DAILY, POOR)[:-2]}")
    player.keys("ctrl+v")
    player.settle()
    assert names(player) == ["Bo", "Al"]
    assert player.app.notices.texts[0].startswith("Read 2 results. 1 code was damaged. Di")
    assert "Replay: Bo" not in [widget.name for widget in player.app.screen.widgets]
    player.press("Play the same deal")
    player.settle()
    player.moves("du" + POOR)
    player.settle()
    player.press("Leaderboard")
    player.press("Replay: Bo")
    assert "".join(player.app.screen.playback.hole.moves) == CLEAR
    player.keys("Escape")
    player.press("Rename or remove: Bo")
    player.type("엄마")
    player.keys("Return")
    player.press("Rename or remove: Al")
    player.press("Remove from every leaderboard")
    player.press("Remove them for good?")
    assert names(player) == ["엄마", "You"]
    player.press("Share the leaderboard")
    assert [found.name for found in read_chat(player.clipboard()).codes] == ["Bo", ""]


def test_a_friend_is_remembered_by_the_next_launch_and_in_the_week(launch, player):
    player.app.open_shared(signed_code(code_of(DAILY, CLEAR), "Bo"))
    player = launch(calendar=lambda: TODAY)
    player.press("Friends")
    assert "1 friend · your turn" in player.texts()
    player.press("This week")
    assert {"Bo", "−1"} <= {*player.texts()}


def test_a_daily_is_tried_again_and_its_best_is_shared_and_reviewed(player):
    player.app.begin(DAILY)
    player.moves(CLEAR)
    player.settle()
    player.press("Try again")
    player.moves(POOR)
    player.settle()
    assert "Your best, −1 stroke, still counts." in player.texts()
    player.press("Share result")
    assert code_of(DAILY, CLEAR) in player.clipboard()
    player.press("More")
    player.press("Review my best")
    assert "".join(player.app.screen.playback.hole.moves) == CLEAR


def test_every_unfinished_game_is_reachable(player):
    for deal in (1, 2, 3):
        player.app.begin(Course.of_deal(deal))
        player.moves("d")
    player.keys("Escape")
    player.press("All 3")
    player.keys("Tab", "Tab", "Tab", "Return")
    assert (player.state.course.deal, player.state.hole.moves) == (1, ("d",))


def test_the_caddies_figures_hold_up_nothing_and_give_a_handicap_and_a_rival(player):
    player.app.begin(Course.of_deal(1))
    finish(player.app.game)
    player.settle()
    texts = player.texts()
    assert texts[texts.index("Your choices") - 1] == "…"
    player.let_the_caddie_think()
    texts = player.texts()
    lost = texts[texts.index("Your choices") - 1]
    player.press("Leaderboard")
    player.let_the_caddie_think()
    assert names(player) == ["The caddie", "You"]
    player.app.show_records()
    player.press("Progress")
    assert lost == f"+{player.texts()[player.texts().index('Handicap') - 1]}"
    assert not player.app.caddie.busy


def test_a_records_file_given_to_open_is_imported_and_exported_again(player, home):
    sample = SAMPLES / "records-v2.json"
    player.app.open_shared(str(sample))
    player.press("Import")
    player.settle()
    assert player.app.notices.texts[0].startswith("Games in the file: 2. New here: 2.")
    player.press("Export")
    assert (home / "replays/golf-records-2026-12-25.json").read_bytes() == sample.read_bytes()
    player.press("Import")
    player.press("golf-records-2026-12-25")
    assert player.screen == "Import"
