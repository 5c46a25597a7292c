"""A slow or lost network, a reload, a second tab and a killed server lose no move."""

import json
import random

import msgspec
import pytest
from playwright.sync_api import expect

from golf_core import Game, decode_event, play_moves
from golf_solver import solve
from support.browser import MONITOR, expect_table, table_on
from support.games import game_of
from support.player import Player, moves_to_finish
from support.servers import Server
from support.slow_link import SlowLink

# The browser asks for the page's icon again now and then.
LOST = ["WebSocket connection", "ERR_CONNECTION"]
LINE = "".join(solve(game_of(1).state.position).moves)
RUN = max(LINE.split("d"), key=len)
BEFORE_RUN = LINE[: LINE.index(RUN)]


def kinds(moves):
    return ["start", *("draw" if move == "d" else "play" for move in moves)]


@pytest.fixture
def link(server):
    with SlowLink(server, delay=0.1) as link:
        yield link


def test_a_reload_and_a_killed_server_in_mid_hole_lose_nothing(new_player):
    with Server() as server:
        player = new_player(at=server, tolerate=LOST).visit().deal(1)
        player.moves(BEFORE_RUN)
        player.page.reload()
        player.sees(game_of(1, BEFORE_RUN))
        server.kill()
        player.is_told("out of reach")
        player.moves(RUN)
        expect_table(player.page, game_of(1, BEFORE_RUN + RUN).state.position)
        server.start()
        player.sees(game_of(1, BEFORE_RUN + RUN))
        expect(player.page.locator(".toast.offline")).to_have_count(0)
        rest = moves_to_finish(game_of(1, BEFORE_RUN + RUN))
        player.moves(rest)
        player.result()
        server.restart()
        player.page.reload()
        player.result()
        assert player.log() == kinds(BEFORE_RUN + RUN + rest)
        player.visit("/#/records")
        expect(player.figure("played")).to_have_text("1")


def test_cards_move_on_the_tap_before_the_server_has_answered(new_player, link):
    player = new_player(at=link, moving=True).visit().deal(1)
    game = game_of(1)
    link.answering.clear()
    for move in BEFORE_RUN + RUN:
        player.moves(move)
        play_moves(game, move)
        assert table_on(player.page)["waste"] == [game.state.position.top]
    assert player.log() == kinds("")
    link.answering.set()
    player.sees(game)


def test_with_200_ms_of_delay_fast_taps_are_applied_in_order_each_once(new_player, link):
    player = new_player(at=link).visit().deal(1)
    player.moves(LINE)
    player.result()
    player.sees(game_of(1, LINE))
    assert player.log() == kinds(LINE)


def test_presses_that_the_server_refuses_do_not_cost_those_behind_them(new_player, link):
    player = new_player(MONITOR, at=link).visit().deal(1)
    link.answering.clear()
    player.keys("dzzzdd")
    link.answering.set()
    player.sees(game_of(1, "dd"))
    assert player.log() == ["start", "draw", "undo", "draw", "draw"]


def test_a_reload_with_moves_unanswered_applies_them_once(new_player, link):
    player = new_player(at=link).visit().deal(1)
    link.go_dead()
    player.moves(LINE[:8])
    player.page.reload()
    player.sees(game_of(1, LINE[:8]))
    assert player.log() == kinds(LINE[:8])


def test_a_socket_that_died_while_the_screen_was_locked_is_replaced(new_player, link):
    player = new_player(at=link, tolerate=LOST).visit().deal(1)
    link.go_dead()
    player.moves("d")
    player.sees(game_of(1, "d"))


def test_a_hint_that_comes_after_a_move_is_dropped(new_player, link):
    player = new_player(MONITOR, at=link).visit().deal(1)
    link.answering.clear()
    player.keys("hd")
    link.answering.set()
    expect(player.page.locator(".busy")).to_have_count(0)
    player.sees(game_of(1, "d"))
    assert player.log() == ["start", "draw"]


def test_no_press_acts_on_the_next_hole_before_it_is_shown(new_player, link):
    player = new_player(MONITOR, at=link).visit()
    player.press("Round")
    (saved,) = player.settled().stored("game").values()
    player.keys(moves_to_finish(Game(decode_event(json.dumps(e)) for e in saved["events"])))
    player.result()
    link.answering.clear()
    player.press("Next hole")
    player.page.keyboard.press("Escape")
    player.keys("ddd1234567")
    player.is_told("Waiting for the server")
    link.answering.set()
    expect(player.page.locator(".stock .count")).to_have_text("16")
    assert player.settled().log()[-1] == "next-hole"


def test_two_tabs_share_one_game_and_count_it_once(player):
    line = moves_to_finish(game_of(1))
    player.deal(1).moves(line[:5])
    other = Player(player.settled().page.context.new_page(), player.server)
    other.page.goto(player.page.url)
    other.sees(game_of(1, line[:5]))
    other.moves(line[5:10])
    other.settled()
    player.sees(game_of(1, line[:10]))
    player.keys(line[10:])
    player.result()
    other.result()
    assert other.log() == kinds(line)
    other.visit("/#/records")
    expect(other.figure("played")).to_have_text("1")


def test_a_stale_tab_is_refused_and_refreshed(new_player):
    asleep = new_player()
    asleep.page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    asleep.visit().deal(1)
    awake = Player(asleep.page.context.new_page(), asleep.server)
    awake.page.goto(asleep.page.url)
    awake.settled().moves("dd")
    awake.sees(game_of(1, "dd"))
    asleep.page.wait_for_function("() => Object.values(localStorage).join().includes('\"seq\":2')")
    asleep.moves("d")
    asleep.is_told("another tab")
    asleep.sees(game_of(1, "dd"))
    assert asleep.log() == kinds("dd")


def test_a_log_far_longer_than_a_message_is_resumed_and_saved(new_player):
    game = game_of(1, "du" * 5000 + "d", id="long")
    entry = {"v": 1, "events": msgspec.to_builtins(game.events), "pending": []}
    entry["brief"] = {"mode": "single"}
    with Server("--max-message-bytes", 1024, "--messages-per-second", 100) as server:
        player = new_player(at=server).visit()
        player.page.evaluate("(text) => localStorage['golf.game.long'] = text", json.dumps(entry))
        player.visit("/#/game/long").sees(game)
        player.press("Menu")
        assert len(player.download("Save replay").path().read_bytes().splitlines()) == 10_003
        assert server.metric("golf_refusals_total") == 0


def test_after_random_presses_and_interruptions_the_picture_matches_the_log(new_player, server):
    chance = random.Random(6)
    presses = [*"1234567" * 2, *"ddzyh", "Escape", "ArrowRight"]
    with SlowLink(server, delay=0.02) as link:
        player = new_player(MONITOR, at=link, tolerate=LOST).visit().deal(1)
        for interrupt in (player.page.reload, link.cut, lambda: None):
            player.keys(chance.choices(presses, k=120))
            interrupt()
            player.settled()
        expect(player.page.locator(".busy")).to_have_count(0)
        (saved,) = player.settled().stored("game").values()
        game = Game(decode_event(json.dumps(event)) for event in saved["events"])
        assert len(game.events) > 40
        player.sees(game)
