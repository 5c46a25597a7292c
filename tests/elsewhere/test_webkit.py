"""`nox -s webkit`."""

from golf_core import read_code, share_code
from support.browser import expect_table
from support.games import game_of
from support.player import moves_to_finish
from support.servers import Server
from support.waiting import PATIENCE, until
from support.webkit import WebKit


def test_a_hole_is_shared_from_the_menu_and_from_its_result(display):
    def has_copied(moves):
        text = display.read_clipboard().communicate(timeout=PATIENCE)[0].decode()
        return "GOLF1" in text and read_code(text).state.hole.moves == tuple(moves)

    moves = moves_to_finish(game_of(1))
    with Server() as server, WebKit(display) as page:
        page.goto(f"{server.url}/?code={share_code(game_of(1).state)}")
        expect_table(page, game_of(1).state.position)
        page.keys(moves[:5])
        expect_table(page, game_of(1, moves[:5]).state.position)
        page.press("Menu")
        page.press("Share")
        until(lambda: has_copied(moves[:5]))
        page.evaluate("() => void setTimeout(() => history.back())")
        page.wait_for_function("() => !document.querySelector('dialog[open]')")
        page.keys(moves[5:])
        strokes = game_of(1, moves).state.position.strokes
        assert str(strokes) in page.text_of("dialog.result[open]")
        page.press("Share")
        until(lambda: has_copied(moves))
