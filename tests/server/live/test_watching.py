"""Each test runs on a server that stands alone, and on one with a broker."""

import json
from datetime import date

import pytest
from msgspec.structs import replace

from golf_core import Course, Drew, Played, deal_board, play_moves
from golf_live import Close, Status, new_secret, token_of
from golf_live.messages import Begin, Events, Hello
from golf_solver import daily_course
from support.games import eight_under, finish_hole, game_of
from support.spectators import (
    Sender,
    Spectator,
    carries_on,
    closing_of,
    on_air,
    open_socket,
    view_of,
)
from support.waiting import until


def test_a_spectator_gets_a_whole_view_for_every_event(server):
    game = game_of(1)
    with on_air(server, game) as player, Spectator(server, player.token) as friend:
        friend.sees(game)
        expected = [view_of(game)]
        for move in "d4d53uurh":
            play_moves(game, move)
            expected.append(view_of(game))
        friend.sees(game)
    assert friend.views == [
        {"v": 1, "type": "view", "game": 1, "seq": seq, "view": view}
        for seq, view in enumerate(expected)
    ]


def test_spectators_learn_the_players_site_only_if_its_browser_says_the_same(server):
    own = f"{server.url}/golf/"
    for claimed, told in ((own, own), (f"{server.url}.example.org/", ""), ("javascript:0", "")):
        with Sender(server, site=claimed, origin=server.url) as page:
            page.publish(game_of(1))
            with Spectator(server, page.token) as friend:
                friend.learns(player="live")
        assert friend.status["site"] == told


def test_a_late_spectators_first_frame_is_the_table_as_it_stands(server):
    game = eight_under()
    with on_air(server, game) as player:
        assert player.deliver(30)
    with Spectator(server, player.token) as late, Spectator(server, player.token) as later:
        assert late.next()["view"] == later.next()["view"] == view_of(game)
        assert late.next()["player"] == "away"


def test_a_late_spectator_can_page_back_to_the_first_view(server):
    game, views = eight_under(), []
    with on_air(server, game) as player, Spectator(server, player.token) as late:
        first = late.sees(game)["seq"] + 1
        while first:
            page = late.history(1, before=first)
            first, views = page["first"], page["views"] + views
    assert len(views) == len(game.events)
    assert views[0] == view_of(game_of(game.state.course)) and views[-1] == view_of(game)
    assert not any("round" in view for view in views[:-1])


def test_a_spectator_who_drops_comes_back_to_the_right_table(server):
    game = game_of(1, "d")
    with on_air(server, game) as player, Spectator(server, player.token) as friend:
        friend.sees(game)
        friend.socket.close_socket()
        play_moves(game, "4d5u")
        friend.connect(server)
        assert friend.sees(game)["seq"] == 5


def test_a_link_is_unknown_then_live_then_away(server):
    secret, game = new_secret(), game_of(1, "d")
    with Spectator(server, token_of(secret)) as early:
        assert early.next()["player"] == "unknown"
        with on_air(server, game, secret, nickname=" <b>민지</b>\u202e\n" + "!" * 40):
            early.sees(game)
            early.learns(player="live", nickname="<b>민지</b> " + "!" * 14)
        early.learns(player="away")


def test_spectators_early_and_late_are_told_that_a_broadcast_has_ended(server):
    secret, game = new_secret(), game_of(1, "d")
    with on_air(server, game, secret) as player, Spectator(server, player.token) as friend:
        friend.sees(game)
        player.end()
        friend.learns(player="away", ended=True)
    with Spectator(server, player.token) as late:
        late.learns(player="away", ended=True)
        with on_air(server, game, secret):
            late.learns(player="live", ended=False)
        late.learns(player="away", ended=False)


def test_todays_daily_is_marked_for_covering_when_it_comes_as_a_deal_number(server):
    today = date.today()
    game = game_of(daily_course(today).deal, "d")
    with on_air(server, game) as player, Spectator(server, player.token) as friend:
        while not friend.views:
            friend.next()
        views = [friend.latest["view"], *friend.history(1, before=2)["views"]]
    assert [view["daily"] for view in views] == [str(today)] * 3


def test_player_and_spectators_know_how_many_are_watching(server):
    with on_air(server, game_of(1)) as player, Spectator(server, player.token) as friend:
        with Spectator(server, player.token):
            friend.learns(watching=2)
            until(lambda: player.watching == 2)
        friend.learns(watching=1)
        until(lambda: player.watching == 1)


def test_one_link_follows_the_player_to_a_new_game_and_back_to_an_earlier_one(server):
    earlier, later, counts = game_of(1, "dd"), game_of(2), []
    with (
        on_air(server, earlier, on_game=counts.append) as player,
        Spectator(server, player.token) as friend,
    ):
        for game in (earlier, later, later, earlier):
            player.follow(game)
            friend.sees(game)
        later.draw()
        earlier.undo()
        friend.sees(earlier)
    assert friend.pairs == [(1, 2), (2, 0), (3, 2), (3, 3)] and counts == [1, 2, 3]


def test_a_player_who_has_lost_count_is_put_right(server):
    secret, counts = new_secret(), []
    with Spectator(server, token_of(secret)) as friend:
        with on_air(server, game := game_of(1, "dd"), secret, games=40):
            friend.sees(game)
        with on_air(server, game := game_of(2), secret, on_game=counts.append):
            assert friend.sees(game)["game"] == 42
            until(lambda: counts[-1:] == [42])


def test_the_newest_connection_with_the_secret_publishes(server):
    secret, old_game, new_game = new_secret(), game_of(1, "d"), game_of(2)
    with on_air(server, old_game, secret) as old, Spectator(server, old.token) as friend:
        friend.sees(old_game)
        with on_air(server, new_game, secret) as new:
            old_game.draw()
            until(lambda: old.status is Status.REPLACED)
            new_game.draw()
            friend.sees(new_game)
            assert new.status is Status.LIVE and friend.status["player"] == "live"
    assert (1, 2) not in friend.pairs


def test_deals_that_differ_only_in_unseen_stock_look_the_same(server):
    board, seen = deal_board(1), []
    for stock in (board.stock, board.stock[:2] + board.stock[:1:-1]):
        game = game_of(Course.of_board(replace(board, stock=stock)))
        with on_air(server, game) as player, Spectator(server, player.token) as friend:
            friend.sees(game)
            play_moves(game, "d4d5uur")
            friend.sees(game)
            seen.append(json.dumps([friend.views, friend.history(1, before=99)]))
    assert seen[0] == seen[1]
    assert not any(f'"{card}"' in seen[0] for card in board.stock[2:])


def test_the_deal_number_and_code_come_only_once_the_hole_is_over(server):
    game = game_of(12345)
    with on_air(server, game) as player, Spectator(server, player.token) as friend:
        friend.sees(game)
        friend.sees(finish_hole(game))
    *during, last = (frame["view"] for frame in friend.views)
    assert last["deal"] == 12345 and last["code"].startswith("GOLF1-")
    assert during and not any({"deal", "code"} & view.keys() for view in during)


def test_a_watch_token_cannot_publish(server):
    game = game_of(1, "d")
    with on_air(server, game) as player, Spectator(server, player.token) as friend:
        friend.sees(game)
        with open_socket(server, "/ws/publish") as pretender:
            pretender.send(json.dumps({"type": "hello", "secret": player.token}))
            assert closing_of(pretender)[0] == Close.REFUSED
        with Sender(server, player.token * 2) as padded, Spectator(server, padded.token) as nobody:
            padded.publish(other := game_of(2), number=9)
            nobody.sees(other)
        with Spectator(server, player.token) as heckler:
            heckler.socket.send('{"type": "events", "events": [{"type": "draw", "seq": 2}]}')
            assert closing_of(heckler.socket)[0] == Close.REFUSED
        game.undo()
        friend.sees(game)
    assert friend.pairs == [(1, 1), (1, 2)]


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (Events((Played(seq=2, card="AC"),)), "AC does not go on 8H"),
        (Events((Drew(seq=1),)), "expected event 2, but found event 1"),
        (Events((Drew(seq=3),)), "expected event 2, but found event 3"),
        (Events(game_of(2).events), "expected event 2, but found event 0"),
        (Hello(new_secret()), "says hello once"),
    ],
)
def test_an_illegal_repeated_or_out_of_order_event_harms_no_game(server, message, cause):
    secret, game = new_secret(), game_of(1, "d")
    with Sender(server, secret) as sender, Spectator(server, sender.token) as friend:
        sender.publish(game)
        friend.sees(game)
        sender.send(message, Events((Drew(seq=2),)))
        code, reason = closing_of(sender.socket)
        assert code == Close.REFUSED and cause in reason
        friend.learns(player="away")
        assert friend.pairs == [(1, 1)] and carries_on(server)
        play_moves(game, "4")
        with Sender(server, secret) as again:
            again.publish(game)
            assert friend.sees(game)["game"] == 1


def test_no_view_goes_out_while_a_publisher_is_catching_up(server):
    game = game_of(1, "dddd")
    with Sender(server) as sender, Spectator(server, sender.token) as friend:
        sender.send(Begin(1, seq=4), Events(game.events[:3]))
        friend.learns(player="live")
        assert friend.history(1, before=5)["views"] == []
        sender.send(Events(game.events[3:]))
        friend.sees(game)
    assert friend.pairs == [(1, 4)]


def test_a_long_game_played_at_full_speed_stays_within_the_default_limits(server):
    game = game_of(1)
    with on_air(server, game) as player, Spectator(server, player.token) as friend:
        play_moves(game, "du" * 2500 + "d4")
        friend.sees(game)
    assert server.metric("golf_refusals_total", reason="too_fast") == 0


def test_a_path_that_is_not_a_token_is_closed_as_no_link(server):
    with open_socket(server, "/ws/watch/not-a-token") as lost:
        assert closing_of(lost)[0] == Close.NOT_A_LINK
