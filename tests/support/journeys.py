"""What every installed or built copy of the game must do, by keys alone."""

from contextlib import closing
from types import SimpleNamespace
from urllib.parse import urlsplit

from golf_storage.store import Store
from support.games import game_of
from support.player import moves_to_finish
from support.spectators import Spectator
from support.waiting import until
from support.window import GameProcess


def latest_saved(home):
    with closing(Store(lambda trouble: None, folder=home)) as store:
        games = store.unfinished() or store.past_games(1)
    return games[0].state if games else None


def play_a_hole_live(display, home, **environment):
    """With a hint from the solver, and a spectator on the game's own server."""
    moves = moves_to_finish(game_of(1, "d"))
    with GameProcess(display, "play", "--deal", 1, "--live", **environment) as game:
        link = game.process.stdout.readline().strip()
        address, _, token = link.partition("/watch/")
        assert token, game.errors()
        server = SimpleNamespace(url=address, port=urlsplit(address).port)
        with Spectator(server, token) as friend:
            game.keys("Escape")  # from the question of this computer or the home network
            game.moves("dh")
            game.keys("shift+Tab", "shift+Tab", "Return")  # from "Keep my first go" to the hint
            while friend.latest.get("seq") != 2:
                friend.next()
            game.moves(moves)
            while not friend.latest["view"]["finished"]:
                friend.next()
        state = until(lambda: (state := latest_saved(home)) and state.finished and state)
    assert state.position == game_of(1, f"d{moves}").state.position
    assert state.hole.hints == 1
