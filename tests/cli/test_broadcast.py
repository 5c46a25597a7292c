import subprocess

import pytest

from golf_core import replay_file, share_code
from support.command import GOLF, golf
from support.games import eight_under, game_of
from support.servers import Server, free_port
from support.spectators import Spectator

pytestmark = pytest.mark.slow


def token_in(link, server):
    address, _, token = link.strip().partition("/watch/")
    assert address == server.url
    return token


def test_a_replay_is_streamed_event_by_event_even_through_a_restart(tmp_path):
    game, file = game_of(1, "d4d5uur" + "du" * 10), tmp_path / "한 판.golf"
    file.write_bytes(replay_file(game.events))
    with Server() as server:
        command = [*GOLF, "broadcast", file, "--server", server.url, "--pace", "0.3"]
        with (
            subprocess.Popen([*command, "--nickname", "민지"], stdout=subprocess.PIPE) as player,
            Spectator(server, token_in(player.stdout.readline().decode(), server)) as friend,
        ):
            while len(friend.views) < 3:
                friend.next()
            first = friend.pairs[0][1]
            assert friend.pairs == [(1, first), (1, first + 1), (1, first + 2)]
            assert friend.status["nickname"] == "민지"
            server.restart()
            friend.connect(server)
            friend.sees(game)
        assert player.returncode == 0


def test_the_whole_game_is_there_to_watch_once_the_command_has_ended():
    game = eight_under()
    with Server() as server:
        done = golf("broadcast", share_code(game.state), "--server", server.url, "--pace", 0)
        assert done.returncode == 0 and "only on this computer" in done.stderr
        with Spectator(server, token_in(done.stdout, server)) as late:
            late.sees(game)
            late.learns(ended=True)


def test_a_server_that_is_not_there_is_named():
    address = f"127.0.0.1:{free_port()}"
    done = golf("broadcast", share_code(game_of(1).state), "--server", address)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith(f"golf: http://{address}: the server cannot be reached")


def test_a_game_that_the_server_refuses_is_an_error():
    with Server("--max-game-events", 9) as server:
        code = share_code(eight_under().state)
        done = golf("broadcast", code, "--server", server.url, "--pace", 0)
    assert done.returncode == 1 and "at most 9 events" in done.stderr
