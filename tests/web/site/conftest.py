import fcntl

import pytest

from golf_web.site import write_site
from support.browser import PHONE
from support.player import Player
from support.static_site import SUB_PATH


@pytest.fixture(scope="session")
def built_site(request, tmp_path_factory):
    """A host's root folder, and the cache. The runtime is fetched into pytest's own cache once, and
    the engine is compiled again only when the game has changed."""
    cache, root = request.config.cache.mkdir("golf"), tmp_path_factory.mktemp("host")
    with pytest.MonkeyPatch.context() as patch, (cache / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        patch.setenv("GOLF_CACHE", str(cache))
        write_site(root / SUB_PATH)
    return root, cache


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
