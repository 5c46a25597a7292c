"""Whatever drops, the same link ends on the right table."""

import socket
from contextlib import suppress
from threading import Thread

import pytest
from playwright.sync_api import expect

from golf_core import play_moves
from support.browser import STILL, expect_table
from support.games import game_of
from support.servers import Server

REFUSED = ["WebSocket connection"]


class Cable:
    """Carries connections to the test's server, until it is pulled out."""

    def __init__(self, port):
        self._port, self._ends, self.plugged_in = port, [], True
        self._dead = set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        Thread(target=self._accept, daemon=True).start()

    def pull_out(self):
        self.plugged_in = False
        while self._ends:
            self._cut(self._ends.pop())

    def go_dead(self):
        """What is connected now carries nothing more, and neither end is told."""
        self._dead.update(self._ends)

    def close(self):
        self.pull_out()
        self._cut(self._listener)

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                if not self.plugged_in:
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", self._port))
                self._ends += [near, far]
                for ends in ((near, far), (far, near)):
                    Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while piece := source.recv(65536):
                if source not in self._dead:
                    sink.sendall(piece)
            sink.shutdown(socket.SHUT_WR)

    @staticmethod
    def _cut(end):
        with end, suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)


@pytest.fixture
def cable(server):
    cable = Cable(server.port)
    yield cable
    cable.close()


@pytest.fixture
def own_server():
    with Server() as server:
        yield server


def test_a_dropped_spectator_catches_up_and_can_step_through_the_gap(go_live, open_page, cable):
    game = game_of(1, "d")
    page = open_page(f"{cable.url}/watch/{go_live(game).token}", tolerate=REFUSED, **STILL)
    expect_table(page, game.state.position)
    cable.pull_out()
    expect(page.get_by_role("status")).to_have_text("Reconnecting…")
    play_moves(game, "4d5")
    cable.plugged_in = True
    expect_table(page, game.state.position)
    expect(page.get_by_role("status")).to_have_text("LIVE")
    page.get_by_role("button", name="Step back").click()
    expect_table(page, game.state.hole.positions[-2])


def test_a_connection_that_dies_in_silence_is_noticed_within_ten_seconds(go_live, open_page, cable):
    game, page = game_of(1, "d"), open_page(tolerate=REFUSED, **STILL)
    page.clock.install()
    page.goto(f"{cable.url}/watch/{go_live(game).token}")
    expect_table(page, game.state.position)
    expect(page.get_by_role("status")).to_have_text("LIVE")
    cable.go_dead()
    cable.plugged_in = False
    game.draw()
    page.clock.run_for(10_000)
    assert page.get_by_role("status").text_content() == "Reconnecting…"
    cable.plugged_in = True
    expect_table(page, game.state.position)


def test_a_quiet_game_keeps_its_connection(go_live, open_page):
    game, page = game_of(1), open_page()
    page.clock.install()
    link = go_live(game).link
    with page.expect_websocket() as opened:
        page.goto(link)
    expect_table(page, game.state.position)
    for _ in range(2):
        with opened.value.expect_event("framereceived", lambda frame: '"history"' in frame):
            page.clock.fast_forward(4100)
        page.evaluate("() => new Promise(requestAnimationFrame)")
    assert not opened.value.is_closed()


def test_a_dropped_publisher_is_away_and_then_catches_up(server, go_live, open_page, cable):
    game = game_of(1, "d")
    page = open_page(f"{server.url}/watch/{go_live(game, cable.url).token}", **STILL)
    expect_table(page, game.state.position)
    cable.pull_out()
    expect(page.get_by_role("status")).to_have_text("Player away")
    expect_table(page, game.state.position)
    play_moves(game, "4d5u")
    cable.plugged_in = True
    expect_table(page, game.state.position)
    expect(page.get_by_role("status")).to_have_text("LIVE")


def test_a_killed_and_restarted_server_serves_the_same_link(own_server, go_live, open_page):
    game, server = game_of(1, "d"), own_server
    page = open_page(go_live(game, server.url, nickname="Jun").link, tolerate=REFUSED, **STILL)
    expect_table(page, game.state.position)
    server.kill()
    expect(page.get_by_role("status")).to_have_text("Reconnecting…")
    play_moves(game, "4d5")
    server.start()
    expect_table(page, game.state.position)
    expect(page.get_by_role("status")).to_have_text("LIVE")
    expect(page.get_by_role("heading", level=1)).to_have_text("Jun")
    page.get_by_role("slider").press("Home")
    expect_table(page, game.state.hole.positions[0])
