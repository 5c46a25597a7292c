"""Behind a real nginx with TLS."""

import json

import pytest
from websockets import Headers, InvalidStatus

from golf_core import play_moves
from golf_live import new_secret, token_of
from golf_server.forwarding import client_of, household_of
from golf_server.settings import ServerSettings
from support.games import game_of
from support.proxy import Nginx
from support.servers import Server
from support.spectators import Spectator, on_air, open_socket

WATCH = f"/ws/watch/{'0' * 32}"
TRUSTING = ("--trusted-proxies", "127.0.0.1")


def link_given_to_a_browser_player(door, secret, **options):
    ask = {"type": "go-live", "secret": secret}
    with open_socket(door, "/ws/play", **options) as page:
        page.send(json.dumps({"id": 1, "today": "2026-12-25", "ask": ask}))
        return next(frame["live"]["link"] for frame in map(json.loads, page) if "live" in frame)


def test_a_game_is_published_and_watched_over_wss_through_a_proxy_restart(monkeypatch):
    game = game_of(1, "d")
    with Server(*TRUSTING) as server, Nginx(server) as proxy:
        monkeypatch.setenv("SSL_CERT_FILE", str(proxy.certificate))
        with (
            on_air(proxy, game) as player,
            Spectator(proxy, player.token, ssl=proxy.tls, origin=proxy.url) as friend,
        ):
            assert player.link == f"{proxy.url}/watch/{player.token}"
            friend.sees(game)
            proxy.kill()
            play_moves(game, "4d5")
            proxy.start()
            friend.connect(proxy)
            friend.sees(game)


def test_links_have_the_proxys_scheme_and_host_only_if_it_is_trusted(server):
    secret = new_secret()
    with Server(*TRUSTING) as trusting, Nginx(trusting) as proxy:
        link = link_given_to_a_browser_player(proxy, secret, ssl=proxy.tls)
        assert link == f"{proxy.url}/watch/{token_of(secret)}"
    claims = {"X-Forwarded-Host": "elsewhere.example", "X-Forwarded-Proto": "https"}
    link = link_given_to_a_browser_player(server, secret, additional_headers=claims)
    assert link == f"{server.url}/watch/{token_of(secret)}"


@pytest.mark.parametrize("trusted", [True, False])
def test_visitors_are_told_apart_only_behind_a_trusted_proxy(trusted):
    flags = ("--max-connections-per-address", 1, *(TRUSTING if trusted else ()))
    with Server(*flags) as server, Nginx(server) as proxy:

        def visit(source, claims_to_be):
            headers = {"X-Forwarded-For": claims_to_be}
            return open_socket(proxy, WATCH, source, ssl=proxy.tls, additional_headers=headers)

        with visit("127.0.0.2", claims_to_be="127.0.0.8"):
            with pytest.raises(InvalidStatus, match="429"):
                visit("127.0.0.2" if trusted else "127.0.0.3", claims_to_be="127.0.0.9")
            if trusted:
                visit("127.0.0.3", claims_to_be="127.0.0.2").close()


@pytest.mark.parametrize(
    ("sender", "forwarded", "client"),
    [
        ("10.0.0.1", "198.51.100.7, 203.0.113.5, 10.0.0.2", "203.0.113.5"),
        ("::ffff:10.0.0.1", "203.0.113.5", "203.0.113.5"),
        ("10.0.0.1", "not an address", "10.0.0.1"),
        ("203.0.113.9", "10.0.0.2", "203.0.113.9"),
    ],
)
def test_the_client_is_the_last_address_that_a_trusted_proxy_vouches_for(sender, forwarded, client):
    settings = ServerSettings(trusted_proxies="10.0.0.0/8, ::1")
    assert client_of(sender, Headers({"X-Forwarded-For": forwarded}), settings) == client


def test_one_ipv6_home_counts_as_one_address():
    assert (
        household_of("2001:db8::1") == household_of("2001:db8::2") != household_of("2001:db8:1::")
    )
    assert household_of("::ffff:203.0.113.5") != household_of("::ffff:203.0.113.6")
