"""Under `golf serve`: a hole through half a minute of a cut link and of a silent one."""

import gzip
import json
import time
from contextlib import ExitStack

from playwright.sync_api import expect

from golf_core import play_moves
from support.browser import MONITOR, expect_table
from support.games import first_legal_moves, game_of
from support.servers import Server
from support.slow_link import SlowLink
from support.static_site import is_kept_offline
from support.waiting import until

OUTAGE_SECONDS = 30
LOST = ["WebSocket", "ERR_"]
LINE = first_legal_moves(1)
# From the first press in the outage to the first notice, by the page's own timers.
TIME_THE_NOTICE = """() => addEventListener("keydown", () => {
    const notice = () => document.querySelector(".toast.slow, .toast.offline");
    window.toldInASecond = new Promise((resolve) => setTimeout(() => resolve(!!notice()), 1000));
}, { once: true, capture: true })"""


def play_on_what_is_shown(player, game, moves):
    """A draw, its undo and its redo all show the real card, as does every move after them."""
    for move in moves:
        player.keys({"u": "z", "r": "y"}.get(move, move))
        play_moves(game, move)
        expect_table(player.page, game.state.position)


def test_a_hole_is_played_to_its_end_through_an_outage(root, visitor):
    """Four players share the half minute: each kind of link, before the engine and with it."""
    with Server() as server, ExitStack() as links:
        until(lambda: "engine" in json.loads(server.get("/engine.json").body))
        waiting, carrying_on, fetched = [], [], []
        for outage in ("cut", "go_dead"):
            for group in (waiting, carrying_on):
                link = links.enter_context(SlowLink(server, delay=0))
                player = visitor(link, MONITOR, saves_data=group is waiting, tolerate=LOST)
                if group is waiting:
                    player.page.on("request", lambda request: fetched.append(request.url))
                player.unwarned().visit().deal(1).keys(LINE[:5])
                group.append((player.settled(), link, getattr(link, outage)))
        for player, _, _ in carrying_on:
            until(lambda player=player: is_kept_offline(player.page))
        until(lambda: server.metric("golf_players") == len(waiting))
        paths = {"/" + url.split("/", 3)[3] for url in fetched}
        assert sum(len(gzip.compress(server.get(path).body)) for path in paths) < 150_000

        for _, link, outage in waiting + carrying_on:
            link.fail(outage)
        mended_at = time.monotonic() + OUTAGE_SECONDS
        for player, _, _ in waiting:
            player.page.evaluate(TIME_THE_NOTICE)
            play_on_what_is_shown(player, game_of(1, LINE[:5]), f"durduu{LINE[5:]}")
            assert player.page.evaluate("toldInASecond")
            assert len(player.log()) == 6
        for player, _, _ in carrying_on:
            player.keys(LINE[5:10])
            player.page.reload()
            player.sees(game_of(1, LINE[:10]))
            player.rush(LINE[10:])
            player.result()
            expect(player.page.locator(".toast.offline, .toast.slow")).to_have_count(0)

        waiting[0][0].page.wait_for_timeout(max(0, mended_at - time.monotonic()) * 1000)
        for _, link, _ in waiting:
            link.mend()
        for player, _, _ in waiting:
            player.settled().result()
            assert len(player.log()) == 1 + len(LINE) + 6
            expect(player.page.locator(".toast.offline, .toast.slow")).to_have_count(0)


def test_a_press_on_a_silent_line_is_acknowledged_and_then_carried_out(visitor):
    with Server() as server, SlowLink(server, delay=0) as link:
        player = visitor(link, tolerate=LOST).visit()
        until(lambda: player.page.evaluate("localStorage['golf.start-page']"))
        link.answering.clear()
        player.press("Daily")
        player.is_told("Waiting for the server")
        link.answering.set()
        player.settled()
        expect(player.page.locator(".toast.slow")).to_have_count(0)
