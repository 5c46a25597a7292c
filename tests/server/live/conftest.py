import pytest

from support.servers import Redis, Server

QUICK = ("--heartbeat-seconds", 0.5)


@pytest.fixture(scope="module")
def shared_redis():
    with Redis() as redis:
        yield redis


@pytest.fixture(scope="module", params=["embedded", "broker"])
def server(request):
    broker = request.param == "broker" and request.getfixturevalue("shared_redis")
    with Server(*QUICK, *(("--broker", broker.url) if broker else ())) as server:
        yield server


@pytest.fixture
def broker():
    with Redis() as redis:
        yield redis


@pytest.fixture
def two_servers(broker):
    flags = (*QUICK, "--broker", broker.url)
    with Server(*flags) as one, Server(*flags) as other:
        yield one, other
