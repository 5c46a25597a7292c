"""A slow or lost network, a reload, a second tab and a killed server lose no move."""

import json
import random
from contextlib import suppress

import pytest
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect

from golf_core import Course, Game, decode_event, play_moves, share_code
from golf_solver import solve
from support.browser import MONITOR, expect_table, table_on
from support.games import game_of
from support.page_scripts import as_json
from support.page_storage import facts_in, put, sample
from support.player import Player, moves_to_finish
from support.servers import Server
from support.slow_link import SlowLink
from support.waiting import until

# The browser asks for the page's icon again now and then.
LOST = ["WebSocket connection", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE"]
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
        player = new_player(at=server, tolerate=LOST).visit_deal(1)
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
        player.rush(rest)
        player.result()
        server.restart()
        player.page.reload()
        player.result()
        assert player.settled().log() == kinds(BEFORE_RUN + RUN + rest)
        assert len(facts_in(player.page, "finish")) == 1


def test_a_page_that_is_killed_loses_no_move_that_was_on_show(new_player, link):
    player = new_player(MONITOR, at=link).visit_deal(1)
    context, address = player.page.context, player.page.url
    link.go_dead()
    player.keys(LINE[:8])
    expect_table(player.page, game_of(1, LINE[:8]).state.position)
    with player.page.expect_event("crash"), suppress(PlaywrightError):
        player.page.goto("chrome://crash")
    player = Player(context.new_page(), link)
    player.page.goto(address)
    player.sees(game_of(1, LINE[:8]))


def test_cards_move_on_the_tap_before_the_server_has_answered(new_player, link):
    player = new_player(at=link, moving=True).visit_deal(1)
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
    player = new_player(at=link).visit_deal(1)
    player.moves(LINE)
    player.result()
    player.sees(game_of(1, LINE))
    assert player.log() == kinds(LINE)


def test_presses_that_are_refused_do_not_cost_those_behind_them(new_player, link):
    player = new_player(MONITOR, at=link).unwarned().visit_deal(1)
    link.answering.clear()
    player.keys("dzzzdd")
    link.answering.set()
    player.sees(game_of(1, "dd"))
    assert player.log() == ["start", "draw", "undo", "draw", "draw"]


def test_a_reload_with_moves_unanswered_applies_them_once(new_player, link):
    player = new_player(at=link).visit_deal(1)
    link.go_dead()
    player.moves(LINE[:8])
    player.page.reload()
    player.sees(game_of(1, LINE[:8]))
    assert player.log() == kinds(LINE[:8])


def test_a_socket_that_died_while_the_screen_was_locked_is_replaced(new_player, link):
    player = new_player(at=link, tolerate=LOST).visit_deal(1)
    link.go_dead()
    player.moves("d")
    player.sees(game_of(1, "d"))


def test_hints_pressed_during_a_slow_answer_are_as_in_the_window(new_player, link):
    player = new_player(MONITOR, at=link).unwarned().visit_deal(1)
    link.answering.clear()
    player.keys("hh")
    expect(player.page.locator(".busy")).to_have_count(1)
    player.keys("d")
    expect(player.page.locator(".busy")).to_have_count(0)
    player.keys("hhh")
    link.answering.set()
    expect(player.page.locator(".busy")).to_have_count(0)
    assert player.settled().log() == ["start", "draw", "hint", "hint"]


def test_a_rounds_next_hole_is_played_before_the_server_has_answered(new_player, link):
    game = game_of(Course.of_round(2))
    player = new_player(MONITOR, at=link).visit(f"/?code={share_code(game.state)}").settled()
    player.rush(moves := moves_to_finish(game))
    player.result()
    link.answering.clear()
    player.press("Next hole")
    play_moves(game, moves)
    game.next_hole()
    expect_table(player.page, game.state.position)
    player.keys("dd")
    play_moves(game, "dd")
    player.is_told("Waiting for the server")
    link.answering.set()
    player.sees(game)
    assert player.log()[-3:] == ["next-hole", "draw", "draw"]


def test_two_tabs_share_one_game_and_count_it_once(player):
    line = moves_to_finish(game_of(1))
    player.deal(1).moves(line[:5])
    other = Player(player.settled().page.context.new_page(), player.server)
    other.page.goto(player.page.url)
    other.sees(game_of(1, line[:5]))
    other.moves(line[5:10])
    other.settled()
    player.sees(game_of(1, line[:10]))
    player.rush(line[10:])
    player.result()
    other.result()
    assert other.settled().log() == kinds(line)
    assert len(facts_in(other.page, "finish")) == 1


def test_a_stale_tab_is_refused_and_refreshed(new_player):
    asleep = new_player()
    asleep.page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    asleep.visit_deal(1)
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
    log = {"id": "long", "events": as_json(game.events), "pending": []}
    with Server("--max-message-bytes", 1024, "--messages-per-second", 100) as server:
        player = new_player(at=server).visit()
        put(player.page, {"logs": [log]})
        player.visit("/#/game/long").sees(game)
        player.press("Menu")
        assert len(player.download("Save replay").path().read_bytes().splitlines()) == 10_003
        assert server.metric("golf_refusals_total") == 0


def refusing(cause):
    refusal = {"cause": cause, "reason": {"en": cause}}
    return lambda page_end, id: page_end.send(json.dumps({"id": id, "refusal": refusal}))


def test_the_journal_goes_once_and_no_request_is_sent_without_end(new_player):
    player, asked, troubles = new_player(), [], {}

    def stand_between(page_end):
        def pass_on(message):
            request = (
                json.loads(message) if isinstance(message, str) else {"ask": {"type": message}}
            )
            asked.append(kind := request["ask"]["type"])
            troubles.get(kind, lambda *_: server_end.send(message))(page_end, request.get("id"))

        server_end = page_end.connect_to_server()
        page_end.on_message(pass_on)

    def journals():
        return [each for each in asked if isinstance(each, bytes) and b'"kind":' in each]

    def wait_until_asked(kind):
        # Playwright hears a routed socket only during one of its calls.
        until(lambda: player.page.evaluate("true") and kind in asked)

    player.page.route_web_socket("**/ws/play", stand_between)
    put(player.visit("/healthz").page, {"facts": sample(3)["facts"]})
    player.visit_deal(1).moves("d")
    player.settled().visit("/#/@show-records")
    expect(player.page.locator("dialog.records")).to_be_visible()
    assert len(journals()) == 1

    troubles["show-friends"] = lambda page_end, id: None
    player.visit("/#/@show-friends")
    wait_until_asked("show-friends")
    asked.clear()
    player.page.keyboard.press("Escape")
    wait_until_asked("cancel")

    troubles["show-week"] = lambda page_end, id: page_end.close()
    player.visit("/#/@show-week").is_told("could not be finished")
    assert asked.count("show-week") == 3

    troubles["show-records"] = refusing("stale_page")
    with player.page.expect_event("load"):
        player.visit("/#/@show-records")
    player.is_told("stale_page")

    troubles["journal"] = refusing("no_room")
    player.page.reload()
    expect(player.page.locator(".toast.offline")).to_have_text("no_room")


def test_after_random_presses_and_interruptions_the_picture_matches_the_log(new_player, server):
    chance = random.Random(6)
    presses = [*"1234567" * 2, *"ddzyh", "Escape", "ArrowRight"]
    with SlowLink(server, delay=0.02) as link:
        player = new_player(MONITOR, at=link, tolerate=LOST).unwarned().visit_deal(1)
        for interrupt in (player.page.reload, link.cut, lambda: None):
            player.keys(chance.choices(presses, k=60))
            interrupt()
            player.settled()
        expect(player.page.locator(".busy")).to_have_count(0)
        (saved,) = player.settled().stored("log").values()
        game = Game(decode_event(json.dumps(event)) for event in saved["events"])
        assert len(game.events) > 20
        player.sees(game)
