import pytest

from support.servers import Redis, Server
from support.waiting import until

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


@pytest.fixture(scope="module")
def shared_pair(shared_redis):
    flags = (*QUICK, "--broker", shared_redis.url)
    with Server(*flags) as one, Server(*flags) as other:
        yield one, other


@pytest.fixture
def broker(shared_redis):
    """Tests kill it and its servers, and the next test finds them running again."""
    shared_redis.revive()
    return shared_redis


@pytest.fixture
def two_servers(broker, shared_pair):
    for server in shared_pair:
        server.revive()
        until(lambda server=server: server.get("/healthz").status == 200)
    return shared_pair
