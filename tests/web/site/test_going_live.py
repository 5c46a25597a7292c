"""A static site has no server of its own, so its players are watched through another."""

import re

from playwright.sync_api import expect

from support.browser import MONITOR, expect_table
from support.command import golf
from support.games import game_of
from support.servers import Server
from support.static_site import SUB_PATH, FaultyHost


def test_a_player_on_the_site_goes_live_through_a_server(root, visitor, open_page, tmp_path):
    with FaultyHost(tmp_path) as host:
        origin = f"http://127.0.0.1:{host.server_port}"
        with Server("--allowed-origins", origin) as server:
            assert golf("site", tmp_path / SUB_PATH, "--server", server.url).returncode == 0
            player = visitor(host, MONITOR).visit().deal(1)
            player.press("Menu")
            player.press("Go live")
            player.press("Go live")
            link = player.page.get_by_label("Watch link")
            expect(link).to_have_value(re.compile(f"^{server.url}/watch/"))
            spectator = open_page(link.input_value(), reduced_motion="reduce")
            player.page.keyboard.press("Escape")
            player.keys("d4")
            expect_table(spectator, game_of(1, "d4").state.position)
            spectator.close()
            player.page.close()
