import pytest

from support.servers import Server


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server
