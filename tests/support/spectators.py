"""Both ends of a live game, over real sockets."""

import json
import socket
from contextlib import contextmanager, suppress

import msgspec
import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from golf_core import spectator_view
from golf_live import Publisher, Status, new_secret, token_of
from golf_live.messages import Begin, Events, Hello, read_to_spectator
from support.games import game_of
from support.waiting import PATIENCE, until


def open_socket(server, path, source="127.0.0.1", **options):
    """All of 127/8 is this computer on Linux, so `source` can stand for another visitor."""
    line = socket.create_connection(("127.0.0.1", server.port), source_address=(source, 0))
    url = f"{server.url.replace('http', 'ws', 1)}{path}"
    return connect(url, sock=line, open_timeout=PATIENCE, max_queue=None, legacy=True, **options)


def closing_of(connection):
    """The code and reason with which the server closes it."""
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            connection.recv(PATIENCE)
    return closed.value.rcvd.code, closed.value.rcvd.reason


def view_of(game):
    return json.loads(msgspec.json.encode(spectator_view(game.state)))


class Spectator:
    """It fails the test if (game, seq) ever falls, across its own reconnects too."""

    def __init__(self, server, token, **options):
        self.token, self._options = token, options
        self.views = []
        self.connect(server)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.socket.close()

    def connect(self, server):
        self.socket = open_socket(server, f"/ws/watch/{self.token}", **self._options)
        self.latest, self.status = {}, {}

    @property
    def pairs(self):
        return [(frame["game"], frame["seq"]) for frame in self.views]

    def next(self):
        text = self.socket.recv(PATIENCE)
        assert isinstance(text, str) and read_to_spectator(text)
        frame = json.loads(text)
        if frame["type"] == "view":
            assert self.pairs[-1:] <= [(frame["game"], frame["seq"])]
            self.views.append(frame)
            self.latest = frame
        elif frame["type"] == "status":
            self.status = frame
        return frame

    def sees(self, game):
        while (self.latest.get("seq"), self.latest.get("view")) != (game.state.seq, view_of(game)):
            self.next()
        return self.latest

    def learns(self, **status):
        while not status.items() <= self.status.items():
            self.next()

    def history(self, game, before):
        self.socket.send(json.dumps({"type": "history", "game": game, "before": before}))
        while (frame := self.next())["type"] != "history":
            pass
        return frame


@contextmanager
def on_air(server, game, secret=None, **options):
    publisher = Publisher(server.url, secret or new_secret(), **options)
    try:
        publisher.follow(game)
        until(lambda: publisher.status is Status.LIVE)
        yield publisher
    finally:
        publisher.close()


class Sender:
    """A publisher that sends whatever it is told to."""

    def __init__(self, server, secret=None, site="", **options):
        secret = secret or new_secret()
        self.token, self.socket = token_of(secret), open_socket(server, "/ws/publish", **options)
        self.send(Hello(secret, site=site))

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.socket.close()

    def send(self, *messages):
        """A refusal may come before the last is sent. `closing_of` still reads it."""
        with suppress(ConnectionClosed):
            for message in messages:
                self.socket.send(msgspec.json.encode(message), text=True)

    def publish(self, game, number=1):
        self.send(Begin(number, game.state.seq), Events(game.events))


def carries_on(server, **options):
    """An honest player and spectator are served."""
    game = game_of(7, "d")
    with on_air(server, game) as player, Spectator(server, player.token, **options) as friend:
        friend.sees(game)
        game.draw()
        return friend.sees(game)["seq"] == 2
