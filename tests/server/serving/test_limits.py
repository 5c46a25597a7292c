"""Each limit is passed and gives a clear refusal, while honest clients carry on."""

import json
import socket
from contextlib import ExitStack, suppress

import psutil
import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from golf_core import play_moves, share_code
from golf_live import Close, LiveTrouble, Publisher, Status, new_secret
from golf_live.messages import Events
from golf_server.rate import Rate
from support.games import finish, game_of
from support.servers import Server
from support.spectators import Sender, Spectator, carries_on, closing_of, on_air, open_socket
from support.waiting import PATIENCE, until

WATCH = f"/ws/watch/{'0' * 32}"
REPLAY = f"/g/{share_code(game_of(1, 'd').state)}/replay"
SOCKETS = ["/ws/publish", WATCH, "/ws/play"]


def refusals(server, reason):
    return server.metric("golf_refusals_total", reason=reason)


def refusal_of(server, **options):
    with pytest.raises(InvalidStatus) as refused:
        open_socket(server, WATCH, **options)
    assert b"too many connections" in refused.value.response.body
    return refused.value.response.status_code


def never_reading(server, path):
    """A spectator that shakes hands and then takes nothing from its socket."""
    line = socket.socket()
    line.settimeout(PATIENCE)
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    line.connect(("127.0.0.1", server.port))
    line.sendall(ClientProtocol(parse_uri(server.ws(path))).connect().serialize())
    return line


def test_a_rate_allows_a_burst_and_then_only_its_pace():
    now = 0
    rate = Rate(2, clock=lambda: now)
    assert sum(rate.allow() for _ in range(20)) == 6
    now = 1
    assert sum(rate.allow() for _ in range(20)) == 2
    now = 1000
    assert sum(rate.allow() for _ in range(20)) == 6


@pytest.fixture(scope="module")
def strict():
    """Limits that one test each passes, and that an honest client keeps."""
    flags = (
        *("--messages-per-second", 5, "--history-pages-per-second", 1),
        *("--solver-requests-per-second", 0.001, "--max-game-events", 10),
    )
    with Server(*flags, GOLF_SERVE_MAX_MESSAGE_BYTES="2000") as server:
        yield server


def test_a_message_past_the_size_limit_is_refused(strict):
    for path in SOCKETS:
        with open_socket(strict, path) as client:
            client.send("x" * 2001)
            assert closing_of(client)[0] == Close.TOO_BIG
    until(lambda: refusals(strict, "too_big") == 3)
    assert carries_on(strict)


def test_messages_that_come_too_fast_are_refused(strict):
    before = refusals(strict, "too_fast")
    with Sender(strict) as sender:
        sender.publish(game_of(1))
        sender.send(*[Events(())] * 500)
        assert closing_of(sender.socket) == (Close.TOO_FAST, "too many messages a second")
    assert refusals(strict, "too_fast") == before + 1 and carries_on(strict)


def test_history_asked_for_too_fast_is_refused(strict):
    with open_socket(strict, WATCH) as client:
        with suppress(ConnectionClosed):
            for _ in range(40):
                client.send(json.dumps({"type": "history", "game": 1, "before": 9}))
        assert closing_of(client) == (Close.TOO_FAST, "too many history pages a second")
    assert carries_on(strict)


def test_solver_requests_that_come_too_fast_are_refused(strict):
    assert [strict.get(path).status for path in (REPLAY, REPLAY, "/g/x/replay")] == [200, 200, 429]
    assert refusals(strict, "solver_rate") == 1 and carries_on(strict)


def test_a_game_with_too_many_events_is_refused(strict):
    game = game_of(1)
    with on_air(strict, game) as player:
        play_moves(game, "du" * 5)
        assert "at most 10 events" in str(until(lambda: player.trouble))
        player.follow(game := game_of(2))
        with Spectator(strict, player.token) as friend:
            friend.sees(game)


def test_one_address_cannot_take_all_the_connections():
    with Server("--max-connections-per-address", 4, "--handshake-seconds", 600) as server:
        with ExitStack() as held:
            for _ in range(4):
                held.enter_context(open_socket(server, WATCH, "127.0.0.2"))
            assert refusal_of(server, source="127.0.0.2") == 429
            assert refusals(server, "address") == 1 and carries_on(server)
        until(lambda: server.metric("golf_connections") == 1)
        assert carries_on(server, source="127.0.0.2")

        # Connections that say nothing count too.
        until(lambda: server.metric("golf_connections") == 1)
        address, source = ("127.0.0.1", server.port), ("127.0.0.3", 0)
        with ExitStack() as held:
            for _ in range(100):
                held.enter_context(socket.create_connection(address, PATIENCE, source))
            until(lambda: refusals(server, "address") == 1 + 96)
            assert carries_on(server)


def test_a_full_server_turns_newcomers_away_but_serves_those_inside():
    game = game_of(1)
    with (
        Server("--max-connections", 2) as server,
        on_air(server, game) as player,
        Spectator(server, player.token) as friend,
    ):
        assert refusal_of(server, source="127.0.0.2") == server.get("/").status == 503
        assert server.get("/healthz").status == 200 and refusals(server, "connections") >= 2
        game.draw()
        friend.sees(game)


def test_a_game_past_the_limit_waits_for_a_place():
    secret = new_secret()
    with Server("--max-games", 1) as server:
        with on_air(server, game_of(1), secret), on_air(server, game_of(1), secret):
            waiting = Publisher(server.url, new_secret())
            assert until(lambda: waiting.trouble).cause is LiveTrouble.SERVER_FULL
        until(lambda: waiting.status is Status.LIVE)
        waiting.close()


@pytest.mark.parametrize("short", ["idle", "finished"])
def test_a_game_outlasts_its_player_only_as_long_as_is_set(short):
    games = {"idle": game_of(1, "d"), "finished": finish(game_of(1))}
    with Server(f"--keep-{short}-seconds", 0.5) as server, ExitStack() as held:
        friends = {}
        for kind, game in games.items():
            with on_air(server, game) as player:
                friends[kind] = held.enter_context(Spectator(server, player.token))
                friends[kind].sees(game)
        friends.pop(short).learns(player="unknown")
        [(kind, friend)] = friends.items()
        with Spectator(server, friend.token) as late:
            late.sees(games[kind])


def test_a_spectator_that_never_reads_is_dropped_and_holds_up_nobody():
    game = game_of(1)
    with (
        Server("--ping-seconds", 600, "--max-backlog-bytes", 128 * 1024) as server,
        on_air(server, game) as player,
        Spectator(server, player.token) as friend,
        ExitStack() as held,
    ):
        friend.sees(game)
        memory = psutil.Process(server.process.pid).memory_info
        before = memory().rss
        for _ in range(10):
            held.enter_context(never_reading(server, f"/ws/watch/{player.token}"))
        friend.learns(watching=11)
        for _ in range(30):  # 1 MB for each spectator
            play_moves(game, "du" * 25)
            friend.sees(game)
        assert [seq for _, seq in friend.pairs] == list(range(1501))
        assert refusals(server, "too_slow") == 10
        assert memory().rss - before < 6 * 2**20


def test_connections_that_say_nothing_or_answer_no_ping_are_closed():
    with Server("--handshake-seconds", 2, "--ping-seconds", 2) as server, ExitStack() as held:
        address = ("127.0.0.1", server.port)
        silent = [held.enter_context(socket.create_connection(address, PATIENCE)) for _ in "12"]
        silent[0].sendall(b"GET / HTTP/1.1\r\nHost: half")
        deaf = held.enter_context(never_reading(server, WATCH))
        no_hello = held.enter_context(open_socket(server, "/ws/publish"))
        for line in silent:
            with suppress(ConnectionResetError):
                assert line.recv(1) == b""
        assert b"keepalive ping timeout" in deaf.makefile("rb").read()
        assert closing_of(no_hello)[0] == Close.REFUSED
        until(lambda: server.metric("golf_spectators") == 0)


@pytest.mark.parametrize("path", SOCKETS[:2])
@pytest.mark.parametrize(
    "message",
    [
        "",
        "null",
        "{",
        b"\xff\xfe\x00",
        "[" * 60_000,
        '{"type": "hello", "x": ' + "[" * 60_000,
        '{"type": "history", "x": ' + '{"a":' * 10_000,
        '{"type": "history", "game": 1, "before": ' + "9" * 5000 + "}",
        '{"type": "hello", "secret": "\\ud800"}',
        '{"v": 2, "type": "hello", "secret": "' + "0" * 64 + '"}',
        '{"type": "' + "한" * 500 + '"}',
        '{"type": "begin", "game": 1, "seq": 0}',
    ],
    ids=lambda message: ascii(message[:24]),
)
def test_a_malformed_or_deeply_nested_message_is_refused_with_a_reason(server, path, message):
    with open_socket(server, path) as client:
        client.send(message)
        code, reason = closing_of(client)
    assert code == Close.REFUSED and reason
