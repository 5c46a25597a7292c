import pytest

from support.browser import PHONE
from support.player import Player


@pytest.fixture
def root(built_site, monkeypatch):
    """Commands and servers that start after this find the runtime too."""
    monkeypatch.setenv("GOLF_CACHE", str(built_site[1]))
    return built_site[0]


@pytest.fixture
def visitor(open_page):
    """A player in a fresh browser profile, on a blank page."""

    def visitor(host, device=PHONE, **options):
        return Player(open_page(**device, reduced_motion="reduce", **options), host)

    return visitor
