"""Chats, leaderboards and the records file, in the window."""

import threading

import pytest

from golf_core import read_chat, signed_code
from golf_play.friends import inbox
from support.games import code_of
from support.golfers import CLEAR, DAILY, POOR, TODAY
from support.reference import SAMPLES


@pytest.fixture
def player(launch):
    return launch(calendar=lambda: TODAY)


def names(player):
    return [row.title for row in player.rows()]


def under_names(count):
    code = code_of(DAILY, POOR)
    return "\n".join(signed_code(code, f"친구 {number:04}") for number in range(count))


def test_a_pasted_chat_gives_a_leaderboard_to_play_rename_remove_and_share(player):
    player.app.change(nickname="Di")
    talk = "[Cy] [3:20 PM] " + "hello " * 5000
    codes = f"[Al] [3:25 PM] {code_of(DAILY, 'h' + POOR)}\n[Bo] [3:26 PM] {code_of(DAILY, CLEAR)}"
    player.press("Open")
    player.paste(f"{codes}\n{talk}\n[Ed] [3:30 PM] {code_of(DAILY, POOR)[:-2]}")
    assert names(player) == ["Bo", "Al"] and len(player.app.screens) == 2
    (notice,) = player.app.notices.texts
    assert notice.startswith("Read 2 results. 1 code was damaged. Ed")
    player.press("Replay: Bo")
    player.press("Keep my first go")
    player.press("Play the same deal")
    player.settle()
    player.moves(POOR)
    player.settle()
    player.press("You are 2nd of 2")
    player.press("Replay: Bo")
    assert "".join(player.app.screen.playback.hole.moves) == CLEAR
    player.keys("Escape")
    player.press("Rename or remove: Bo")
    player.keys("ctrl+a")
    player.type("엄마")
    player.keys("Return")
    player.press("Rename or remove: Al")
    player.press("Remove from every leaderboard")
    player.press("Remove")
    assert names(player) == ["엄마", "Di"]
    player.press("Share the leaderboard")
    assert [found.nickname for found in read_chat(player.clipboard()).codes] == ["", "Di"]
    player.keys("Escape")
    assert "엄마 wins by 12 strokes" in player.texts()


def test_a_friend_is_remembered_by_the_next_launch_and_in_the_week(launch, player):
    player.paste(signed_code(code_of(DAILY, CLEAR), "Bo"))
    player = launch(calendar=lambda: TODAY)
    player.press("Friends")
    assert "1 friend · your turn" in player.texts()
    player.press("The week")
    assert {"Bo", "Fri", "−1"} <= {*player.texts()} and len(player.app.screens) == 2


def test_one_code_under_2000_names_is_read_off_the_windows_thread(player, monkeypatch):
    readers, check = set(), inbox.result_of_code

    def watched(found):
        readers.add(threading.current_thread())
        return check(found)

    monkeypatch.setattr(inbox, "result_of_code", watched)
    player.copy(under_names(2000))
    player.keys("ctrl+v")
    assert "Reading…" in player.texts()
    player.settle()
    assert readers and threading.current_thread() not in readers
    assert player.app.notices.texts == ["Read 2000 results."]
    assert [screen.overlay for screen in player.app.screens] == [False, True]


def test_going_back_from_a_long_reading_ends_it(player):
    player.copy(under_names(2000))
    player.keys("ctrl+v", "Escape")
    player.settle()
    assert (player.screen, player.app.notices.texts) == ("Start", [])


def test_a_long_list_scrolls_by_the_keys_the_wheel_and_its_bar(player):
    player.resize(360, 640)
    player.paste(under_names(60))

    def shown():
        return [int(text[3:]) for text in player.texts() if text.startswith("친구 ")]

    assert shown()[0] == 0 and "Play the same deal" in player.texts()
    player.scroll(3)
    player.keys("Next")
    assert shown()[0] == 3 + len(shown()) - 1
    player.keys("Up", *["Up"] * 40)
    assert shown()[0] == 0
    player.keys("Down", "Right", *["Down"] * 30)
    assert player.app.screen.focused.name.endswith(f"{shown()[-1]:04}") and shown()[-1] > 20
    bar = player.widget("Scroll").rect
    player.drag_between(player.pixels(bar), player.pixels(bar.moved(0, bar.height / 2)))
    assert shown()[-1] == 49 and "Play the same deal" in player.texts()
    player.press("Next page")
    assert shown()[0] == 50


def test_a_records_file_given_to_open_is_imported_and_exported_again(player):
    player.app.open_shared(str(SAMPLES / "records-v2.json"))
    player.settle()
    player.press("Import")
    player.settle()
    assert player.app.notices.texts[0].startswith("Added 2 games.")
    assert [type(each).__name__ for each in player.app.screens] == ["StartScreen", "SheetScreen"]
    player.press("Export")
    player.press("Progress")
    player.settle()
    player.press("Import")
    player.press("golf-records-2026-12-25")
    player.settle()
    player.press("Import")
    player.settle()
    assert player.app.notices.texts[-1] == "Every game in the file is here already."
    assert (player.screen, len(player.app.screens)) == ("Records", 2)
