"""The warning before a first go is lost, the score to beat, and the first share."""

from datetime import timedelta

import pytest

from golf_core import Course, read_chat, signed_code
from golf_solver import daily_course
from support.games import best_moves, code_of, game_of
from support.golfers import CLEAR, DAILY, POOR, TODAY


@pytest.fixture
def player(launch):
    return launch(calendar=lambda: TODAY)


def is_on_first_go(player):
    return "Standard · First go" in player.texts()


@pytest.mark.parametrize(
    ("press", "go_on"),
    [
        ("Hint", "Take the hint"),
        ("Undo", "Undo anyway"),
        ("Restart", "Restart anyway"),
        ("Review so far", "Watch anyway"),
    ],
)
def test_whatever_would_cost_the_first_go_asks_first_and_only_once(player, press, go_on):
    player.app.begin(Course.of_deal(1))
    player.moves("dd")
    before = player.state
    for way_out in ("Return", "space", "Escape"):
        player.press(press)
        assert player.screen == "Warning"
        player.keys(way_out)
        assert player.state == before and is_on_first_go(player)
    player.press(press)
    player.press(go_on)
    player.settle()
    if player.screen == "Replay":
        player.keys("Escape")
    assert player.state != before and not is_on_first_go(player)
    player.moves("duh")
    assert player.screen == "Table"


def test_a_held_undo_takes_back_plays_and_stops_at_the_draw(player):
    player.app.begin(Course.of_deal(1))
    player.moves("d4")
    player.hold_key("z")
    for _ in range(20):
        player.window.render(0.1)
    player.release_key("z")
    assert (player.screen, player.state.hole.moves) == ("Warning", ("d",))


def test_the_warning_is_turned_off_from_itself_and_on_again_in_settings(launch, player):
    player.app.begin(Course.of_deal(1))
    player.moves("du")
    player.press("Go on, and never ask again")
    assert (player.screen, player.state.hole.moves) == ("Table", ())
    player = launch(calendar=lambda: TODAY)
    player.app.begin(Course.of_deal(2))
    player.moves("du")
    assert player.screen == "Table"
    player.app.begin(Course.of_deal(3))
    player.press("Settings")
    player.press("Friends")
    player.press("On")
    player.keys("Escape", "h")
    assert player.screen == "Warning"


def test_the_start_screen_tells_of_friends_and_their_deal_shows_the_score_to_beat(player):
    yesterday = daily_course(TODAY - timedelta(1))
    for course in (yesterday, DAILY):
        player.paste(signed_code(code_of(course, best_moves(course)), "Bo"))
        player.keys("Escape")
    assert "1 friend has played" in player.texts()
    player.press("Daily deal")
    player.settle()
    assert "To beat: Bo, −1 stroke" in player.texts()
    assert "at this draw" not in " ".join(player.texts())
    player.moves("d")
    left = game_of(DAILY, CLEAR.partition("d")[0]).state.position.cards_left
    assert f"Bo had {left} left at this draw" in " ".join(player.texts())
    cards = player.app.screen.picture.layout
    player.press("Hide")
    assert "Bo" not in " ".join(player.texts()) and player.app.screen.picture.layout == cards
    player.keys("Escape")
    player.press("A friend has played the daily of 24 Dec")
    player.settle()
    assert player.state.course == yesterday


@pytest.mark.parametrize("nickname", ["버디 왕", ""])
def test_the_first_share_asks_for_a_nickname_and_no_later_one_does(launch, player, nickname):
    player.app.begin(DAILY)
    player.moves(POOR)
    player.settle()
    player.keys("Return", "Escape", "Return")
    assert player.screen == "Nickname" and not player.clipboard()
    player.type(nickname)
    player.keys("Return") if nickname else player.press("Share without a name")
    (sent,) = read_chat(player.clipboard()).codes
    assert (player.screen, sent.nickname, sent.signature.first_go) == ("Result", nickname, True)
    player = launch(calendar=lambda: TODAY)
    player.press("Daily deal")
    player.press("Share result")
    assert read_chat(player.clipboard()).codes == (sent,)


def test_a_daily_tried_again_and_left_still_leads_to_the_result_that_counts(player):
    player.app.begin(DAILY)
    player.moves(CLEAR)
    player.settle()
    buttons = [widget.name for widget in player.app.screen.widgets if widget.name]
    assert buttons == ["Back", "Review", "Home", "More", "Share result"]
    player.press("More")
    player.press("Try again")
    player.moves("dd")
    player.keys("Escape")
    player.press("Daily deal")
    assert {"Hole in one", "First go"} <= {*player.texts()}
    player.press("More")
    player.press("Continue my new try")
    assert (player.screen, player.state.hole.moves) == ("Table", ("d", "d"))
