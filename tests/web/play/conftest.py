import pytest

from support.browser import PHONE
from support.player import Player
from support.servers import Server


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


@pytest.fixture
def new_player(open_page, server):
    """A player in a fresh browser profile, on a blank page. `now` stops the browser's clock."""

    def new_player(device=PHONE, *, at=server, now=None, moving=False, **options):
        # Without a graphics card, animation is most of what a test costs.
        motion = "no-preference" if moving else "reduce"
        page = open_page(**device, reduced_motion=motion, **options)
        if now:
            page.clock.set_fixed_time(now)
        return Player(page, at)

    return new_player


@pytest.fixture
def player(new_player):
    return new_player().visit()
