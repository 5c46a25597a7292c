"""A stock that is seen on a page with no records is a look all the same."""

import json
from datetime import date

from playwright.sync_api import expect

from golf_core import share_code
from golf_solver import daily_course
from support.browser import expect_table
from support.games import finish, game_of
from support.player import moves_to_finish
from support.reference import SAMPLES
from support.waiting import until

DAILY = daily_course(date(2026, 3, 1))


def has_first_go(player, course):
    player.visit(f"/?play={share_code(game_of(course).state)}").sees(game_of(course))
    return "First go" in player.page.locator("h1").inner_text()


def test_a_broadcast_and_a_shared_replay_each_cost_the_first_go(new_player, go_live):
    player = new_player()
    page = player.page
    assert has_first_go(player, 1)
    player.press("Skip")
    watching = page.context.new_page()
    watching.goto(go_live(game := game_of(1, "dd")).link)
    expect(watching.get_by_text("will not count as a first go")).to_be_visible()
    watching.get_by_role("button", name="Show the cards").tap()
    expect_table(watching, game.state.position)
    # The hole in hand hears of it at once.
    expect(page.locator("h1")).not_to_contain_text("First go")
    until(lambda: "hint" in player.log())

    link = f"/g/{share_code(finish(game_of(2)).state)}"
    player.visit(link).control("Watch").wait_for()
    assert has_first_go(player, 2)
    player.visit(link).press("Watch")
    expect(page.locator(".transport")).to_be_visible()
    assert not has_first_go(player, 2)


def test_ones_own_broadcast_and_a_daily_that_is_played_need_no_cover(new_player, go_live):
    player = new_player()
    assert has_first_go(player, DAILY)
    player.press("Skip")
    player.keys("d")
    for name in ("Menu", "Go live", "Go live"):
        player.press(name)
    watching = player.page.context.new_page()
    watching.goto(player.page.get_by_label("Watch link").input_value())
    expect_table(watching, game_of(DAILY, "d").state.position)
    player.press("Close")
    player.rush(moves_to_finish(game_of(DAILY, "d")))
    expect(player.result()).to_contain_text("First go")
    watching.goto(go_live(game := game_of(DAILY, "dd")).link)
    expect_table(watching, game.state.position)


def test_the_frozen_notes_are_taken(new_player):
    player = new_player().visit()
    notes = json.loads((SAMPLES / "browser-notes-v1.json").read_bytes())
    player.page.evaluate("(notes) => void Object.assign(localStorage, notes)", notes)
    assert [has_first_go(player, course) for course in (DAILY, 7, 8, 9)] == [False] * 3 + [True]
    assert not player.stored("seen")
