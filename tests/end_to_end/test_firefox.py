from golf_core import share_code
from support.browser import expect_table
from support.games import game_of
from support.player import moves_to_finish
from support.servers import Server


def test_a_hole_is_played_to_its_result_in_firefox(firefox):
    moves = moves_to_finish(game_of(1))
    with Server() as server:
        firefox.goto(f"{server.url}/?code={share_code(game_of(1).state)}")
        expect_table(firefox, game_of(1).state.position)
        assert moves[0] == "d"
        firefox.press("", "[data-stock]")
        expect_table(firefox, game_of(1, "d").state.position)
        firefox.keys(moves[1:])
        strokes = game_of(1, moves).state.position.strokes
        assert str(strokes) in firefox.text_of("dialog.result[open]")
        firefox.goto("about:blank")
