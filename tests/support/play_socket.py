"""A player's page as the server meets it, with no browser."""

import json
from contextlib import contextmanager

import psutil

from golf_core import encode_event
from support.spectators import open_socket
from support.waiting import PATIENCE

TODAY = "2026-12-25"
PIECE = 64 * 1024


class Page:
    def __init__(self, socket):
        self.socket, self.greeting, self.id = socket, json.loads(socket.recv()), 0
        self.has_journal = False

    def send(self, type, **fields):
        self.id += 1
        ask = {"type": type, **fields}
        self.socket.send(json.dumps({"id": self.id, "today": TODAY, "ask": ask}))

    def upload(self, content):
        for at in range(0, len(content), PIECE):
            self.socket.send(content[at : at + PIECE])

    def hear(self):
        """The next last reply. Only a page with a journal may hear facts first."""
        while True:
            frame = json.loads(self.socket.recv(PATIENCE))
            if not ("more" in frame or (self.has_journal and "facts" in frame)):
                return frame

    def ask(self, type, **fields):
        self.send(type, **fields)
        return self.hear()

    def hand_over(self, lines):
        self.has_journal = True
        self.upload(b"\n".join([b"[]", *lines]))
        return self.ask("journal")

    def resume(self, game):
        self.upload(b"\n".join(map(encode_event, game.events)))
        return self.ask("resume")


@contextmanager
def page_at(server, source="127.0.0.1"):
    with open_socket(server, "/ws/play", source) as socket:
        page = Page(socket)
        page.ask("new-deal", rule="standard", number=1)
        yield page


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]
