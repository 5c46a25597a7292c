import json
from datetime import date
from urllib.parse import urlsplit

import pytest
from websockets.sync.client import connect

from golf_core import Course
from golf_desktop.screens.live import qr_code
from golf_solver import daily_course
from golf_storage.settings import load_settings
from support.games import finish
from support.servers import Server, is_listening


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


def go_live(player, server=None):
    if server:
        player.app.broadcast.server = server.url
    player.app.begin(Course.of_deal(123456))
    player.settle()
    player.press("Go live")
    if not server:
        assert "Where will they watch from?" in player.texts()
        player.press("This computer")
    wait_for_text(player, "LIVE")
    return player.app.broadcast.publisher.link


def wait_for_text(player, text):
    player.wait(lambda: (player.window.on_update(1), text in player.texts())[1])


def spectate(link):
    return connect(link.replace("http", "ws", 1).replace("/watch/", "/ws/watch/"), proxy=None)


def frame_with(spectator, **wanted):
    while not wanted.items() <= (frame := json.loads(spectator.recv(30))).items():
        continue
    return frame


def test_with_nothing_configured_it_asks_then_serves_until_stopped(player):
    link = go_live(player)
    notes = " ".join(player.texts())
    assert "only on this computer" in notes
    assert "while the game is open" in notes
    player.press("Copy")
    assert player.clipboard() == link
    assert not any(artist is qr_code for artist, *_ in player.transcript().pictures)
    with spectate(link) as spectator:
        wait_for_text(player, "1 watching")
        player.double_click(player.widget("Stop broadcasting").rect)
        frame_with(spectator, ended=True)
    assert player.state.seq == 0
    assert (player.screen, player.app.on_air) == ("Table", False)
    assert not is_listening(urlsplit(link).port)


def test_enter_goes_live_on_this_computer_and_then_copies_the_link(player):
    player.app.begin(Course.of_deal(1))
    player.settle()
    player.press("Go live")
    player.keys("Return")
    wait_for_text(player, "LIVE")
    player.keys("Return")
    assert not player.app.broadcast.home_network
    assert player.clipboard() == player.app.broadcast.publisher.link


def test_while_live_the_table_hides_the_deal_number(player, server):
    go_live(player, server)
    player.keys("Escape")
    assert "123456" not in " ".join(player.texts())
    player.press("LIVE")
    player.press("Stop broadcasting")
    assert "123456" in " ".join(player.texts())


def test_going_live_from_a_result_hides_the_number_until_stop(player, server):
    player.app.broadcast.server = server.url
    player.app.begin(Course.of_deal(123456))
    finish(player.app.game)
    player.settle()
    player.app.show_live()
    player.keys("Escape")
    assert player.screen == "Result" and "123456" not in " ".join(player.texts())
    player.press("Stop")
    assert "123456" in " ".join(player.texts())


def test_a_past_daily_keeps_its_date_while_live(player, server):
    go_live(player, server)
    daily = daily_course(date(2026, 3, 1))
    player.app.begin(daily)
    texts = " ".join(player.texts())
    assert "2026-03-01" in texts and str(daily.deal) not in texts


def test_stop_pressed_while_the_games_own_server_starts_never_goes_live(player):
    player.app.broadcast.start()
    player.window.refresh()
    player.press("Stop")
    player.settle()
    broadcast = player.app.broadcast
    assert (broadcast.on_air, broadcast.publisher, broadcast.own_server) == (False, None, None)


def test_the_link_keeps_its_table_and_then_its_end_across_restarts(player, server):
    link = go_live(player, server)
    player.app.home()
    server.restart()
    with spectate(link) as spectator:
        assert frame_with(spectator, type="view")["view"]["waste"] == player.state.position.top
    server.kill()
    player.press("Stop")
    server.start()
    with spectate(link) as spectator:
        assert frame_with(spectator, type="status", ended=True)


def test_one_link_follows_the_player_until_they_ask_for_a_new_one(player, server):
    link = go_live(player, server)
    with spectate(link) as spectator:
        first = frame_with(spectator, type="view")["game"]
        player.app.begin(Course.of_deal(1))
        assert frame_with(spectator, type="view", game=first + 1)["view"]["waste"] == "TH"
        player.settle()
        wait_for_text(player, "1 watching")
        player.press("Watch link")
        player.press("New link")
        player.keys("Return")
        assert player.app.broadcast.publisher.link == link
        player.double_click(player.widget("New link").rect)
        assert player.app.broadcast.publisher.link == link
        player.press("Change the link")
        frame_with(spectator, player="away", ended=True)
    with spectate(player.app.broadcast.publisher.link) as spectator:
        assert frame_with(spectator, type="view")["view"]["waste"] == "TH"


def test_a_nickname_reaches_spectators_and_is_kept(player, server):
    with spectate(go_live(player, server)) as spectator:
        player.press("Nickname")
        player.keys("A", "c", "e", "Return")
        frame_with(spectator, nickname="Ace")
    assert load_settings(pytest.fail).nickname == "Ace"


def test_the_panel_says_when_the_server_is_gone_and_when_it_is_back(player, server):
    go_live(player, server)
    server.kill()
    wait_for_text(player, "Reconnecting…")
    server.start()
    wait_for_text(player, "LIVE")


def test_a_result_shared_while_live_on_this_computer_alone_has_no_link(player):
    address = go_live(player).partition("/watch/")[0]
    player.keys("Escape")
    finish(player.app.game)
    player.settle()
    player.press("Share result")
    player.press("Share without a name")
    assert address not in player.clipboard()
    assert player.clipboard().splitlines()[-1].startswith("GOLF1-")
