import os
from functools import partial

import pytest

from support import desktop, window
from support.display import Display


@pytest.fixture(scope="session")
def display():
    """Pyglet keeps one connection for the life of the process, so all tests share a screen."""
    with Display() as display, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", display.name)
        yield display


@pytest.fixture
def launch(request, tmp_path, monkeypatch):
    """Starts the game, closing the one before it. It has a window only in a test that asks for
    the `display`, as those do that look at pixels or at what the system sends.
    """
    monkeypatch.setenv("XDG_DOWNLOAD_DIR", os.fspath(tmp_path / "downloads"))
    monkeypatch.setattr("golf_desktop.sounds.Sounds._sound", lambda sounds, tune: None)
    if "display" in request.fixturenames:
        monkeypatch.setattr("golf_desktop.system.sizes.USUAL", (900, 590))  # Fewer pixels to paint.
        start = partial(window.Player, request.getfixturevalue("display"))
    else:
        start = desktop.Player
    players = []

    def launch(**options):
        if players:
            players.pop().close()
        players.append(start(**options))
        return players[0]

    yield launch
    for player in players:
        player.close()


@pytest.fixture
def player(launch):
    """One who undoes and takes hints without being asked."""
    player = launch()
    player.app.change(warn_first_go=False)
    return player
