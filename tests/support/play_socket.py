"""A player's page as the server meets it, with no browser."""

import json
from contextlib import contextmanager

import psutil

from support.spectators import open_socket
from support.waiting import PATIENCE

TODAY = "2026-12-25"
PIECE = 64 * 1024


class Page:
    def __init__(self, socket):
        self.socket, self.greeting, self.id = socket, json.loads(socket.recv()), 0

    def send(self, type, **fields):
        self.id += 1
        ask = {"type": type, **fields}
        self.socket.send(json.dumps({"id": self.id, "today": TODAY, "ask": ask}))

    def upload(self, content):
        for at in range(0, len(content), PIECE):
            self.socket.send(content[at : at + PIECE])

    def hear(self):
        return json.loads(self.socket.recv(PATIENCE))

    def ask(self, type, **fields):
        self.send(type, **fields)
        return self.hear()


@contextmanager
def page_at(server, source="127.0.0.1"):
    with open_socket(server, "/ws/play", source) as socket:
        page = Page(socket)
        page.ask("new-deal", rule="standard", number=1)
        yield page


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]
