"""The desktop game, the server and Chromium, each in a process of its own."""

import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from golf_core import share_code
from support.browser import expect_table
from support.command import GOLF
from support.games import finish, game_of
from support.servers import Server, is_listening
from support.waiting import PATIENCE, until
from support.window import GameProcess

RECONNECTING = ["WebSocket connection"]


def after(moves, deal=1):
    return game_of(deal, moves).state.position


def watch_link(game):
    link = game.process.stdout.readline().strip()
    assert "/watch/" in link, game.errors()
    return link


def test_keys_pressed_on_the_desktop_move_the_cards_in_a_browser(display, open_page):
    with (
        Server() as server,
        GameProcess(display, "play", "--deal", 1, "--live", "--server", server.url) as game,
    ):
        page = open_page(watch_link(game), tolerate=RECONNECTING)
        expect_table(page, after(""))
        played = ""
        for moves in ("d", "4", "d53", "u"):
            game.moves(moves)
            played += moves
            expect_table(page, after(played))
        server.kill()
        game.moves("331")
        server.start()
        expect_table(page, after(played + "331"))


def test_the_games_own_server_dies_with_it_and_the_link_follows_it(display, open_page):
    with GameProcess(display, "play", "--deal", 1, "--live") as game:
        link = watch_link(game)
        page = open_page(link, tolerate=RECONNECTING)
        game.keys("Escape")  # from the question of this computer or the home network
        game.moves("d4")
        expect_table(page, after("d4"))
    until(lambda: not is_listening(urlsplit(link).port))
    with GameProcess(display, "play", "--deal", 2, "--live") as game:
        assert watch_link(game) == link
        expect_table(page, after("", deal=2))


@contextmanager
def without_a_display(*arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*GOLF, *arguments], **pipes) as process:
        try:
            assert "there is no display" in process.stderr.readline()
            yield process.stdout.readline().strip()
        finally:
            process.kill()


@pytest.fixture
def no_display(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setenv("GOLF_SERVE_HANDSHAKE_SECONDS", str(PATIENCE))


def test_with_no_display_the_same_deal_is_served_to_a_browser(no_display, open_page):
    with without_a_display("play", "--deal", "7") as address:
        assert address.startswith("http://127.0.0.1:")
        page = open_page(address, tolerate=RECONNECTING)
        expect_table(page, after("", deal=7))
        page.keyboard.press("Space")
        expect_table(page, after("d", deal=7))


def test_with_no_display_a_shared_game_is_offered_in_a_browser(no_display, open_page):
    with without_a_display("open", share_code(finish(game_of(1)).state)) as address:
        expect(open_page(address).get_by_text("Play the same deal")).to_be_visible()
