import pytest

from support.display import Display


@pytest.fixture
def display():
    with Display() as display:
        yield display
