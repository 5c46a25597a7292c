import socket
import threading

import pytest

from golf_core import play_moves
from golf_live import LiveTrouble, Publisher, Status, new_secret
from support.games import game_of
from support.servers import Redis, Server
from support.waiting import until


def test_play_goes_on_while_the_server_never_answers():
    threads = set(threading.enumerate())
    with socket.create_server(("127.0.0.1", 0)) as mute:
        player = Publisher(f"http://127.0.0.1:{mute.getsockname()[1]}", new_secret())
        player.follow(game := game_of(1))
        play_moves(game, "du" * 500)
        assert player.status is Status.CONNECTING and not player.deliver(0.1)
        player.close()
        player.close()
        game.draw()
        until(lambda: player.status is Status.CLOSED and set(threading.enumerate()) <= threads)


def test_an_address_with_no_golf_server_behind_it_is_named_as_the_trouble():
    with Server() as server:
        player = Publisher(f"{server.url}/elsewhere", new_secret())
        assert "cannot be reached" in str(until(lambda: player.trouble))
        assert "404" in str(player.trouble)
        player.close()


@pytest.mark.slow
def test_a_game_is_delivered_only_once_the_broker_has_it():
    with Redis() as broker, Server("--broker", broker.url) as server:
        broker.kill()
        player = Publisher(server.url, new_secret())
        player.follow(game_of(1, "d"))
        assert until(lambda: player.trouble).cause is LiveTrouble.BROKER_DOWN
        assert not player.deliver(1)
        broker.start()
        assert player.deliver(30)
