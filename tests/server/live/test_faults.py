import json
import signal
import socket
from contextlib import ExitStack

import pytest
from redis import Redis as RedisClient

from golf_core import play_moves
from golf_live import Close, LiveTrouble, Publisher, Status, new_secret
from support.games import game_of
from support.servers import Redis, Server
from support.slow_link import SlowLink
from support.spectators import Sender, Spectator, closing_of, on_air
from support.waiting import until


def health(server):
    return server.get("/healthz").status


def test_a_killed_server_comes_back_to_the_right_table_on_the_same_link():
    game = game_of(1, "d4")
    with Server() as server, on_air(server, game) as player, Spectator(server, player.token) as fan:
        fan.sees(game)
        server.kill()
        until(lambda: player.status is Status.RECONNECTING)
        play_moves(game, "d5u" + "du" * 200)
        server.start()
        fan.connect(server)
        fan.sees(game)
    assert fan.pairs == [(1, 2), (1, 405)]


def test_the_pair_does_not_fall_across_a_relaunch_of_both_game_and_server():
    secret, counts = new_secret(), [0]
    with Server() as server:
        for launch in range(2):
            game = game_of(1, "dd"[launch:])
            with (
                on_air(server, game, secret, games=counts[-1], on_game=counts.append) as player,
                Spectator(server, player.token) as friend,
            ):
                assert friend.sees(game)["game"] == launch + 1
            server.restart()


def test_a_player_can_go_live_before_the_server_is_up():
    server = Server()
    player = Publisher(f"http://127.0.0.1:{server.port}", new_secret())
    player.follow(game := game_of(1, "d"))
    assert until(lambda: player.trouble).cause is LiveTrouble.SERVER_UNREACHABLE
    assert player.status is Status.CONNECTING
    with server, Spectator(server, player.token) as friend:
        friend.sees(game)
    player.close()


def test_a_publisher_whose_line_goes_dead_is_away_and_then_catches_up(monkeypatch):
    monkeypatch.setattr("golf_live.publisher._PING_SECONDS", 1)
    game = game_of(1, "d")
    with (
        Server("--ping-seconds", 2) as server,
        SlowLink(server, delay=0) as line,
        on_air(line, game) as player,
        Spectator(server, player.token) as friend,
    ):
        friend.sees(game)
        line.answering.clear()  # so that it cannot be back before it is missed
        line.go_dead()
        play_moves(game, "4d5")
        friend.learns(player="away")
        line.answering.set()
        friend.sees(game)
        friend.learns(player="live")


def test_a_player_on_one_server_is_watched_from_both_and_counted_once(two_servers):
    one, other = two_servers
    game = game_of(1)
    with (
        on_air(one, game) as player,
        Spectator(one, player.token) as near,
        Spectator(other, player.token) as far,
    ):
        near.sees(game), far.sees(game)
        play_moves(game, "d4d5u")
        near.sees(game), far.sees(game)
        assert near.views == far.views and len(far.views) == 6
        near.learns(watching=2), far.learns(watching=2)
        other.kill()
        until(lambda: player.watching == 1)


def test_killing_either_server_and_then_the_broker_loses_nobody(two_servers, broker):
    one, other = two_servers
    game = game_of(1, "d")
    with (
        on_air(one, game) as player,
        Spectator(one, player.token) as near,
        Spectator(other, player.token) as far,
    ):
        near.sees(game), far.sees(game)

        other.kill()
        play_moves(game, "4")
        near.sees(game)
        other.start()
        far.connect(other)
        far.sees(game)

        one.kill()
        play_moves(game, "d5")
        far.learns(player="away")
        one.start()
        near.connect(one)
        near.sees(game), far.sees(game)

        broker.kill()
        play_moves(game, "u")
        until(lambda: player.trouble and player.trouble.cause is LiveTrouble.BROKER_DOWN)
        broker.start()
        near.sees(game), far.sees(game)

        play_moves(game, "r3")
        near.sees(game), far.sees(game)
        near.learns(player="live", watching=2), far.learns(player="live", watching=2)
        assert {number for number, _ in near.pairs + far.pairs} == {1}


def test_a_player_who_moves_to_another_server_keeps_the_link(two_servers):
    one, other = two_servers
    secret, game = new_secret(), game_of(1, "d")
    with Sender(one, secret) as old, Spectator(one, old.token) as friend:
        old.publish(game)
        friend.sees(game)
        play_moves(game, "4d")
        with Sender(other, secret) as new:
            new.publish(game)
            assert friend.sees(game)["game"] == 1
            assert closing_of(old.socket)[0] == Close.REPLACED


def test_an_emptied_broker_is_refilled_without_a_move_and_only_by_the_owner(two_servers, broker):
    one, other = two_servers
    game = game_of(1, "d4")
    with on_air(one, game) as player:
        until(lambda: RedisClient(port=broker.port).keys(f"*{player.token}:log"))
        broker.restart()
        other.restart()
        with Sender(other, player.token * 2) as pretender, Spectator(other, player.token) as late:
            pretender.publish(game_of(2), number=9)
            late.sees(game)
            assert late.pairs == [(1, 2)] and player.status is not Status.REPLACED


def test_health_follows_the_broker_when_it_is_dead_hung_or_full():
    with Redis() as broker, ExitStack() as running:
        broker.kill()
        server = running.enter_context(Server("--broker", broker.url))
        assert health(server) == 503 and server.get("/").status == 200
        broker.start()
        until(lambda: health(server) == 200)
        broker.process.send_signal(signal.SIGSTOP)
        assert health(server) == 503
        broker.process.send_signal(signal.SIGCONT)
        until(lambda: health(server) == 200)
        RedisClient(port=broker.port).config_set("maxmemory", 1)
        assert health(server) == 503


def test_a_server_with_no_spectator_of_a_game_does_no_work_for_it(two_servers, broker):
    one, other = two_servers
    redis, game = RedisClient(port=broker.port), game_of(1)
    before = [each.metric("golf_views_total") for each in two_servers]
    with on_air(one, game) as player:
        with Spectator(other, player.token) as friend:
            friend.sees(game)
            until(redis.pubsub_channels)
        until(lambda: not redis.pubsub_channels())
        play_moves(game, "d4d5")
        assert player.deliver(30)
    until(lambda: [each.metric("golf_watched_links") for each in two_servers] == [0, 0])
    assert [each.metric("golf_views_total") for each in two_servers] == [before[0], before[1] + 1]


def test_the_brokers_keys_all_expire_and_a_stream_holds_one_game(two_servers, broker):
    one, _ = two_servers
    redis, secret = RedisClient(port=broker.port), new_secret()
    with on_air(one, game_of(1), secret) as player, Spectator(one, player.token) as friend:
        for deal in range(2, 12):
            player.follow(game := game_of(deal, "ddd"))
            friend.sees(game)
        assert redis.xlen(f"golf:1:{player.token}:log") == 1
        keys = redis.keys(f"*{player.token}*")
        assert len(keys) == 3 and all(redis.ttl(key) != -1 for key in redis.scan_iter())
        assert not any(secret.encode() in redis.dump(key) for key in keys)


@pytest.mark.parametrize("shared", [False, True], ids=["embedded", "broker"])
@pytest.mark.parametrize("sent", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_closes_every_connection_cleanly(broker, shared, sent):
    game = game_of(1, "d")
    with Server(*(("--broker", broker.url) if shared else ())) as server:
        with (
            socket.create_connection(("127.0.0.1", server.port)),  # it never says a word
            Sender(server) as sender,
            Spectator(server, sender.token) as friend,
        ):
            sender.publish(game)
            friend.sees(game)
            server.process.send_signal(sent)
            assert closing_of(friend.socket)[0] == closing_of(sender.socket)[0] == 1001
            assert server.process.wait(30) == 0
        lines = [json.loads(line) for line in server.log().splitlines()]
        assert lines[-1]["event"] == "stopped" and {line["level"] for line in lines} == {"info"}


def test_a_broker_that_forgets_its_script_or_cuts_the_line_loses_nothing(two_servers, broker):
    one, other = two_servers
    redis, game = RedisClient(port=broker.port), game_of(1)
    with on_air(one, game) as player, Spectator(other, player.token) as friend:
        for upset in (
            redis.script_flush,
            lambda: redis.client_kill_filter(skipme=True),
            redis.flushall,
        ):
            friend.sees(game)
            upset()
            game.draw()
        friend.sees(game)
