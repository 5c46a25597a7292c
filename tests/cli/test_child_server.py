import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from golf_cli.child_server import ChildServer
from golf_core import GolfError, share_code
from golf_server import listening
from support.games import game_of
from support.servers import free_port, is_listening
from support.spectators import Spectator, carries_on, on_air
from support.waiting import until

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def port(monkeypatch):
    monkeypatch.setenv("GOLF_SERVE_PORT", str(port := free_port()))
    return port


@contextmanager
def child_server(**options):
    with closing(ChildServer(**options)) as child:
        child.port = int(child.url.rpartition(":")[2])
        yield child


def listening_on(child):
    return {c.laddr.ip for c in psutil.Process(child.pid).net_connections() if not c.raddr}


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_the_address_is_the_same_from_launch_to_launch(port):
    for _ in range(2):
        with child_server() as child:
            assert child.address == f"http://127.0.0.1:{port}" and carries_on(child)
            assert listening_on(child) == {"127.0.0.1"}
        assert not is_listening(port)


def test_for_the_home_network_it_listens_on_every_address():
    with child_server(home_network=True) as child:
        assert listening_on(child) == {"0.0.0.0"} and "0.0.0.0" not in child.address
        assert carries_on(child)


def test_the_home_networks_address_is_preferred_to_a_vpns_or_a_virtual_machines(monkeypatch):
    ips = ["127.0.0.1", ("fe80::1", 0, 2), "172.17.0.1", "192.168.56.1", "10.8.0.6", "192.168.0.23"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in ips]
    monkeypatch.setattr(listening.ifaddr, "get_adapters", lambda: adapters)
    everywhere = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8765))
    assert listening.network_address(everywhere) == "http://192.168.0.23:8765"


def test_a_taken_port_moves_the_server_unless_a_tunnel_leads_there(port):
    public = "https://golf.example.org"
    with socket.create_server(("127.0.0.1", port)):
        with child_server() as child:
            assert child.port != port
        with pytest.raises(GolfError, match=f"port {port}"):
            ChildServer(public_url=public)
    with child_server(public_url=public) as child:
        assert (child.address, child.port) == (public, port)


def test_a_child_that_dies_is_started_again_on_the_same_link():
    game = game_of(1)
    with child_server() as child, on_air(child, game) as player:
        first = child.pid
        psutil.Process(first).kill()
        game.draw()
        until(lambda: child.pid != first)
        with Spectator(child, player.token) as friend:
            friend.sees(game)


def test_a_child_that_is_killed_as_it_starts_is_started_again(monkeypatch):
    started, popen = [], subprocess.Popen

    def start_and_kill_the_first(*arguments, **options):
        started.append(popen(*arguments, **options))
        started[0].kill()
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", start_and_kill_the_first)
    with child_server() as child:
        assert child.pid == started[1].pid and is_listening(child.port)


def test_neither_the_child_nor_its_solver_outlives_a_killed_game():
    script = "from golf_cli.child_server import *; print(ChildServer().url, flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], text=True, **pipes) as game:
        replay = f"{game.stdout.readline().strip()}/g/{share_code(game_of(1).state)}/replay"
        build_opener(ProxyHandler({})).open(replay).close()
        family = psutil.Process(game.pid).children(recursive=True)
        assert len(family) >= 2
        game.kill()
        until(lambda: all(map(has_ended, family)))
