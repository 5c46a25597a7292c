"""`nox -s webkit`."""

from golf_core import read_code, share_code
from golf_web.site import write_site
from support.browser import expect_table
from support.games import game_of
from support.player import moves_to_finish
from support.servers import Server
from support.static_site import SUB_PATH, PlainHost
from support.waiting import PATIENCE, until
from support.webkit import WebKit

MOVES = moves_to_finish(game_of(1))
IS_REVIEWED = "() => Boolean(document.querySelector('.plot .sign'))"
SHEETS = "() => document.querySelectorAll('dialog[open]').length"


def play_and_share(page, address, display):
    def has_copied(moves):
        text = display.read_clipboard().communicate(timeout=PATIENCE)[0].decode()
        return "GOLF1" in text and read_code(text).state.hole.moves == tuple(moves)

    page.goto(f"{address}/?code={share_code(game_of(1).state)}")
    expect_table(page, game_of(1).state.position)
    page.keys(MOVES[:5])
    expect_table(page, game_of(1, MOVES[:5]).state.position)
    page.press("Menu")
    page.press("Share")
    page.press("Share without a name")
    # That message comes after the tap, when WebKit may no longer lend the clipboard.
    page.press("Copy")
    until(lambda: has_copied(MOVES[:5]))
    while sheets := page.evaluate(SHEETS):
        page.evaluate("() => void setTimeout(() => history.back())")
        until(lambda: page.evaluate(SHEETS) < sheets)
    page.keys(MOVES[5:])
    assert str(game_of(1, MOVES).state.position.strokes) in page.text_of("dialog.result[open]")
    page.press("Share")
    until(lambda: has_copied(MOVES))


def test_a_served_hole_is_shared_from_the_menu_and_from_its_result(display):
    with Server() as server, WebKit(display) as page:
        play_and_share(page, server.url, display)


def test_a_hole_is_played_shared_and_reviewed_on_the_static_site(
    display, tmp_path, request, monkeypatch
):
    monkeypatch.setenv("GOLF_CACHE", str(request.config.cache.mkdir("golf")))
    write_site(tmp_path / SUB_PATH)
    with PlainHost(tmp_path) as host, WebKit(display) as page:
        play_and_share(page, host.url, display)
        page.press("Close")
        page.press("Review")
        # The caddie's worker has Python and NumPy to start first.
        until(lambda: page.evaluate(IS_REVIEWED), 3 * PATIENCE)
        page.press("Watch the caddie")
        until(lambda: "The caddie" in page.text_of(".move-note"))
