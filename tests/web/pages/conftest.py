import pytest

from golf_live import Publisher, new_secret
from support.servers import Server


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


@pytest.fixture
def go_live(server):
    """`go_live(game)` gives a real publisher that follows the game."""
    publishers = []

    def go_live(game=None, address=server.url, **options):
        publishers.append(publisher := Publisher(address, new_secret(), **options))
        if game is not None:
            publisher.follow(game)
        return publisher

    yield go_live
    for publisher in publishers:
        publisher.close()
