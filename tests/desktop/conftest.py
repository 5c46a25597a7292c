import os

import pytest

from support.display import Display
from support.window import Player


@pytest.fixture(scope="session")
def display():
    """Pyglet keeps one connection for the life of the process, so all tests share a screen."""
    with Display() as display, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", display.name)
        yield display


@pytest.fixture
def launch(display, tmp_path, monkeypatch):
    """Opens a window in this process, closing the one before it."""
    monkeypatch.setenv("XDG_DOWNLOAD_DIR", os.fspath(tmp_path / "downloads"))
    players = []

    def launch(**options):
        if players:
            players.pop().close()
        players.append(Player(display, **options))
        return players[0]

    yield launch
    for player in players:
        player.close()


@pytest.fixture
def player(launch):
    return launch()
