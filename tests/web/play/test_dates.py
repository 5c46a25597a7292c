"""The page goes by the browser's own calendar."""

from datetime import date

import pytest
from playwright.sync_api import expect

from golf_solver import daily_course
from support.games import game_of
from support.player import moves_to_finish


def daily_of(day):
    return game_of(daily_course(date.fromisoformat(day)))


@pytest.mark.parametrize(
    ("zone", "offset", "day", "next_day"),
    [
        ("Asia/Seoul", "+09:00", "2026-12-25", "2026-12-26"),
        # The clocks went forward that morning, so the day had only 23 hours.
        ("America/Los_Angeles", "-07:00", "2026-03-08", "2026-03-09"),
    ],
)
def test_a_daily_across_midnight_counts_for_its_own_date(new_player, zone, offset, day, next_day):
    player = new_player(now=f"{day}T23:59{offset}", timezone_id=zone).visit()
    waiting = player.page.context.new_page()
    waiting.goto(player.server.url)
    expect(waiting.locator(".leaf b")).to_have_text(str(int(day[-2:])))
    player.press("Daily deal")
    player.sees(daily_of(day))
    player.page.clock.set_fixed_time(f"{next_day}T00:01{offset}")
    expect(waiting.locator(".leaf b")).to_have_text(str(int(next_day[-2:])))
    player.rush(moves_to_finish(daily_of(day)))
    expect(player.result()).to_contain_text("First go")
    player.visit("/#/records").press("Calendar")
    expect(player.page.locator(f'[data-date="{day}"]')).to_contain_class("done")
    player.hit(player.page.locator(f'[data-date="{next_day}"]'))
    player.sees(daily_of(next_day))
