"""Results going out to a friend, and a friend's games coming in."""

import pytest

from golf_core import DECK, Course, read_code, read_game, replay_file, share_code
from golf_solver import solve
from support.desktop import Transcript
from support.games import finish, finish_hole, game_of

FRIEND = finish(game_of(4))
CODE = share_code(FRIEND.state)


@pytest.fixture
def result(player):
    player.app.begin(Course.of_deal(4))
    finish_hole(player.app.game)
    player.settle()
    return player


def offered(player):
    player.settle()
    return share_code(read_code(player.sheet.again.code).state)


def cards_in_sight(player):
    player.settle()
    canvas = Transcript()
    player.app.stack.draw(canvas)
    return [card for card in DECK if any(card in picture for picture in canvas.pictures)]


def test_share_puts_the_whole_text_on_the_clipboard(display, result):
    result.app.change(language="ko", nickname="버디 👩‍💻")
    result.keys("Escape", "Return")
    result.press(result.app.words("action.share"))
    (send,) = (each.does for each in result.sheet.actions if each.icon == "share")
    assert result.clipboard() == send.message.text and send.message.text.startswith("골프")


def test_a_saved_replay_is_the_whole_log_and_never_overwrites_another(result, home):
    result.press("More")
    result.press("Save replay")
    result.press("Save replay")
    files = list((home / "replays").iterdir())
    assert [read_game(file.read_bytes()).events for file in files] == [result.app.game.events] * 2
    assert all(any(str(file) in text for text in result.app.notices.texts) for file in files)


def test_a_saved_replay_is_listed_for_opening(result):
    result.press("More")
    result.press("Save replay")
    result.app.home()
    result.press("Open")
    result.press("golf-single-4")
    assert offered(result) == share_code(result.state)


def test_a_web_page_is_saved_even_if_the_player_moves_on(result, home):
    result.press("More")
    result.press("Save as web page")
    result.press("Back")
    result.press("Next deal")
    result.let_the_caddie_think()
    result.settle()
    page = (home / "replays" / "golf-single-4.html").read_text(encoding="utf-8")
    assert "<table" in page and "Your choices cost" in page


def test_a_replay_that_cannot_be_saved_gives_a_notice(result, home):
    (home / "replays").write_text("a file is in the way")
    result.press("More")
    result.press("Save replay")
    assert result.app.notices.texts[0].startswith("It cannot be saved")


@pytest.mark.parametrize(
    "message", [f"이거 해 봐!\n{CODE.lower()}\n", f"https://golf.example.org/g/{CODE}?from=chat"]
)
def test_a_pasted_message_is_offered_without_a_card_in_sight(player, message):
    player.copy(message)
    player.keys("ctrl+v")
    assert player.screen == "Offer"
    assert cards_in_sight(player) == []


def test_after_playing_a_friends_deal_the_two_results_stand_side_by_side(player):
    player.copy(CODE)
    player.press("Open")
    player.keys("ctrl+v", "Return", "Return")
    player.settle()
    assert len(cards_in_sight(player)) == 36
    player.keys("Escape", "Return")  # Leaving and continuing does not forget the friend.
    player.moves(solve(player.state.position).moves)
    player.settle()
    player.press("You beat Friend by 3 strokes")
    assert [row.detail for row in player.rows()] == [
        "Hole in one · −2 strokes",
        "Albatross · 1 stroke",
    ]


def test_watching_a_friends_replay_counts_in_no_record(player):
    player.app.offer(FRIEND.state)
    player.press("Watch the replay")
    player.keys("End")
    player.settle()
    assert player.screen == "Replay"
    assert player.app.store.past_games(1) == []


def test_a_file_is_opened_by_dropping_it_or_pasting_its_name(player, display, tmp_path):
    path = tmp_path / "친구의 게임.golf"
    path.write_bytes(replay_file(FRIEND.events))
    assert player.window._file_drops
    player.window.dispatch_event("on_file_drop", 0, 0, [str(path)])
    assert offered(player) == CODE
    for name in (f'"{path}"', path.as_uri()):
        player.keys("Escape")
        player.copy(name)
        player.keys("shift+Insert")
        assert offered(player) == CODE


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [(CODE[:-2], "mistyped"), ("hello", "neither a replay"), ("gone.golf", "no such file")],
)
def test_a_bad_paste_names_the_cause_and_leaves_the_game_alone(player, pasted, cause):
    player.app.begin(Course.of_deal(1))
    player.copy(pasted)
    player.keys("ctrl+v")
    assert player.screen == "Table"
    assert cause in player.app.notices.texts[0]


@pytest.mark.parametrize(
    ("setting", "link", "note"),
    [
        ("site", "https://golf.example/#g/GOLF1-", "Paste it to a friend."),
        ("public_url", "https://golf.example/g/GOLF1-", "only while the game is open."),
    ],
)
def test_a_share_links_to_the_site_or_the_games_own_server(player, setting, link, note):
    player.app.change(nickname="Al", **{setting: "https://golf.example"})
    player.app.begin(Course.of_deal(4))
    finish_hole(player.app.game)
    player.settle()
    player.press("Share result")
    assert link in player.clipboard() and player.clipboard().endswith("by=Al")
    assert player.app.notices.texts[-1].endswith(note)
