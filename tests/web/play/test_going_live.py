"""A browser player's broadcast, as the player and a friend see it."""

from playwright.sync_api import expect

from support.browser import assert_accessible, expect_table
from support.games import game_of
from support.player import Player
from support.servers import Server
from support.spectators import Spectator

LOST = ["WebSocket connection", "ERR_CONNECTION"]
ELSEWHERE = f"/watch/{'0' * 32}"


def go_live(player, nickname=""):
    player.press("Menu")
    player.press("Go live")
    player.page.get_by_label("Nickname").fill(nickname)
    player.press("Go live")
    link = player.page.get_by_label("Watch link").input_value()
    player.press("Close")
    return link


def strip_of(player):
    return player.page.get_by_role("region", name="Broadcast")


def test_one_watch_link_follows_a_browser_player_through_everything(new_player, open_page):
    with Server() as server:
        player = new_player(at=server, tolerate=LOST).visit_deal(1)
        player.moves("d")
        link = go_live(player, "<b>민지</b>")
        friend = open_page(link, tolerate=LOST, reduced_motion="reduce")
        expect_table(friend, game_of(1, "d").state.position)
        expect(friend.locator("h1")).to_contain_text("<b>민지</b>")
        expect(strip_of(player)).to_contain_text("1 watching")
        expect(player.page.locator("h1")).not_to_contain_text("Deal 1")

        player.page.reload()
        player.settled().moves("d")
        expect_table(friend, game_of(1, "dd").state.position)
        player.press("Back")
        expect(player.page.locator(".continue").first).to_be_visible()
        expect(strip_of(player)).to_contain_text("LIVE")
        expect(player.page.locator("body")).not_to_contain_text("Deal 1")
        assert_accessible(player.page)

        player.page.reload()
        server.restart()
        with Spectator(server, link.rpartition("/")[2]) as late:
            late.sees(game_of(1, "dd"))
        player.visit_deal(2)
        expect_table(friend, game_of(2).state.position)

        player.press("LIVE")
        player.press("New link")
        player.press("Keep this link")
        expect(player.page.get_by_label("Watch link")).to_have_value(link)
        server.kill()
        expect(strip_of(player)).to_contain_text("Reconnecting")
        player.press("New link")
        player.press("Change the link")
        expect(strip_of(player)).to_contain_text("Connecting")
        expect(player.page.get_by_label("Watch link")).to_have_count(0)
        server.start()
        new_link = player.page.get_by_label("Watch link").input_value()
        assert new_link != link
        expect(friend.get_by_role("status")).to_have_text("Ended")

        friend.goto(new_link)
        expect_table(friend, game_of(2).state.position)
        player.page.get_by_role("button", name="Stop broadcasting").dblclick(delay=60)
        expect(friend.get_by_text("The broadcast has ended.")).to_be_visible()
        expect(strip_of(player)).to_be_hidden()
        expect(player.page.locator("h1")).to_contain_text("Deal 2")
        player.sees(game_of(2))


def test_every_tab_shows_the_broadcast_and_any_can_stop_it_for_good(player, server):
    def new_tab(url):
        tab = Player(player.page.context.new_page(), server)
        tab.page.goto(url)
        return tab

    table = player.deal(1).page.url
    earlier = new_tab(server.url)
    with Spectator(server, go_live(player).rpartition("/")[2]) as friend:
        later = new_tab(table).settled()
        for tab in (player, earlier, later):
            expect(strip_of(tab)).to_contain_text("1 watching")
        later.moves("d")
        friend.sees(game_of(1, "d"))
        later.page.close()
        player.sees(game_of(1, "d"))
        player.moves("d")
        assert friend.sees(game_of(1, "dd"))["game"] == 1

        player.page.goto(server.url + ELSEWHERE)
        earlier.press("Stop")
        friend.learns(ended=True)
        player.page.go_back()
        player.settled().moves("d")
        player.sees(game_of(1, "ddd"))
        expect(strip_of(player)).to_be_hidden()
        assert friend.history(1, before=9)["views"][-1]["stock_left"] == 14
        assert friend.status["ended"]


def test_a_move_made_while_the_live_tab_sleeps_ends_the_broadcast_unseen(player, server):
    table = player.deal(1).page.url
    with Spectator(server, go_live(player).rpartition("/")[2]) as friend:
        friend.sees(game_of(1))
        player.page.goto(server.url + ELSEWHERE)  # it answers no other tab now
        other = Player(player.page.context.new_page(), server)
        other.page.goto(table)
        other.settled().moves("d")
        friend.learns(ended=True)
        player.page.go_back()
        player.sees(game_of(1, "d"))
        expect(strip_of(player)).to_be_hidden()
        assert friend.pairs[-1] == (1, 0)
