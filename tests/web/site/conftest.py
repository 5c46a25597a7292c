import pytest

from support.browser import PHONE
from support.player import Player
from support.static_site import SAVE_DATA


@pytest.fixture
def root(built_site, monkeypatch):
    """Commands and servers that start after this find the runtime too."""
    monkeypatch.setenv("GOLF_CACHE", str(built_site[1]))
    return built_site[0]


@pytest.fixture
def visitor(open_page):
    """A player in a fresh browser profile, on a blank page. For one who `saves_data`, the caddie
    does not spend seconds on each deal that is begun, and a server offers no engine."""

    def visitor(host, device=PHONE, *, saves_data=False, **options):
        page = open_page(**device, **options)
        if saves_data:
            page.add_init_script(SAVE_DATA)
        return Player(page, host)

    return visitor
