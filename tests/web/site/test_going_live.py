"""A static site has no server of its own, so its players are watched through another."""

import re
from datetime import date

from playwright.sync_api import expect

from golf_solver import daily_course
from support.browser import MONITOR, expect_table
from support.command import golf
from support.games import game_of
from support.servers import Server
from support.static_site import SUB_PATH, FaultyHost

DAY = date(2026, 3, 1)
DAILY = daily_course(DAY)


def test_a_player_on_the_site_goes_live_and_spectators_play_on_the_site(root, visitor, tmp_path):
    with FaultyHost(tmp_path) as host:
        origin = f"http://127.0.0.1:{host.server_port}"
        with Server("--allowed-origins", origin) as server:
            assert golf("site", tmp_path / SUB_PATH, "--server", server.url).returncode == 0
            player = visitor(host, MONITOR, saves_data=True).visit(f"/?daily={DAY}").settled()
            player.press("Menu")
            player.press("Go live")
            player.press("Go live")
            link = player.page.get_by_label("Watch link")
            expect(link).to_have_value(re.compile(f"^{server.url}/watch/"))
            watch_link, friend = link.input_value(), visitor(host, saves_data=True)
            player.page.keyboard.press("Escape")
            player.keys("d")

            # A link from anywhere but the server's page costs nobody a first go.
            friend.visit(f"/#saw/{DAY}/")
            friend.page.goto(watch_link)
            friend.press("Play it first", "link")
            friend.sees(game_of(DAILY))
            assert friend.page.url.startswith(host.url)
            expect(friend.page.locator("h1")).to_contain_text("First go")
            friend.page.goto(watch_link)
            with friend.page.expect_event("framenavigated", lambda at: at.url == watch_link):
                friend.press("Show the cards", "link")
            expect_table(friend.page, game_of(DAILY, "d").state.position)
            friend.visit(f"/?daily={DAY}").sees(game_of(DAILY))
            expect(friend.page.locator("h1")).not_to_contain_text("First go")
            friend.page.close()
            player.page.close()
