import pytest

from support.front_ends import Both, Clock


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def new_player(tmp_path, clock):
    """Each has a desktop and a browser, which must answer alike."""
    players = []

    def new_player(nickname=""):
        seed = len(players)
        players.append(Both(tmp_path / str(seed), clock, seed, nickname))
        return players[-1]

    yield new_player
    for player in players:
        player.desktop.close()


@pytest.fixture
def me(new_player):
    return new_player()
