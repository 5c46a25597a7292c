import sys

import pytest

from golf_live import Publisher, new_secret
from support import seeded_golf
from support.browser import MOVING, PHONE
from support.player import Player
from support.servers import Server


class SeededServer(Server):
    command = (sys.executable, "-P", seeded_golf.__file__)


@pytest.fixture(scope="session")
def seed_file(tmp_path_factory):
    return tmp_path_factory.mktemp("deals") / "seed"


@pytest.fixture(scope="session")
def shared_server(seed_file):
    seed_file.touch()
    with SeededServer(SEED_FILE=str(seed_file)) as server:
        yield server


@pytest.fixture
def server(shared_server, seed_file, request):
    """One for every test, so a test that kills a server starts its own. It deals a test the same
    random cards every time."""
    seed_file.write_text(request.node.name, encoding="utf-8")
    return shared_server


@pytest.fixture
def new_player(open_page, server):
    """A player in a fresh browser profile, on a blank page. `now` stops the browser's clock."""

    def new_player(device=PHONE, *, at=server, now=None, moving=False, **options):
        page = open_page(**device, **(MOVING if moving else {}), **options)
        if now:
            page.clock.set_fixed_time(now)
        return Player(page, at)

    return new_player


@pytest.fixture
def player(new_player):
    return new_player().visit()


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
