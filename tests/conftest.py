import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from support.browser import (  # noqa: F401 (fixtures)
    chromium,
    open_page,
    painting_chromium,
    playwright,
    playwright_aside,
)
from support.firefox import firefox  # noqa: F401
from support.servers import free_port
from support.static_site import built_site  # noqa: F401

SLOW_FIXTURES = {"broker", "chromium", "display", "firefox", "server"}
LONGEST = {"end_to_end", "site"}

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure():
    # With the runtime in reach, every server would offer its pages the engine.
    os.environ["GOLF_CACHE"] = os.devnull
    # A shell starts a background job with Ctrl-C ignored, and every child would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Or each of the hundreds of processes that the tests start would compile the project again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.hookimpl(tryfirst=True)  # before -m reads the marks
def pytest_collection_modifyitems(items):
    """Long tests go first, so that short ones fill the gaps and the workers end together."""
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")
        if item.get_closest_marker("posix") and os.name == "nt":
            item.add_marker(pytest.mark.skip(reason="not on Windows"))
    slow_files = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda it: (it.path.parent.name not in LONGEST, it.path not in slow_files))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own port, a data folder with a Korean name, and an English system."""
    folder = tmp_path / "내 기록"
    monkeypatch.setenv("GOLF_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("GOLF_SERVE_PORT", str(free_port()))
    return folder
