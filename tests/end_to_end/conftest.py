import pytest

from support.browser import chromium, open_page
from support.display import Display

__all__ = ["chromium", "open_page"]


@pytest.fixture
def display():
    with Display() as display:
        yield display
