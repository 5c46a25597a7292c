"""The range in a browser: through the socket, and on the static site with no network."""

import re

from playwright.sync_api import expect

from golf_play.puzzles import numbered_puzzle
from support.browser import assert_accessible
from support.layout import assert_usable_everywhere
from support.static_site import PlainHost, is_kept_offline
from support.waiting import until


def on_the_table(player, place):
    """Waits for the sitting's puzzle at this place, from 1."""
    label = re.compile(f"Puzzle {place} of 5")
    expect(player.page.get_by_role("img", name=label)).to_be_visible()
    return numbered_puzzle(int(re.search(r"#/puzzle/(\d+)", player.page.url)[1]))


def expect_verdict(player, tone):
    expect(player.page.locator(".move-note")).to_have_attribute("data-tone", tone)


def sit(player):
    player.press("Range")
    player.press("Try five puzzles")
    for place, right in enumerate((True, False, True, True, True), start=1):
        puzzle = on_the_table(player, place)
        player.moves(puzzle.answers[0] if right else f"{puzzle.wrong[0].ending.run}d")
        expect_verdict(player, "right" if right else "wrong")
        if place == 2:
            player.page.reload()
            assert on_the_table(player, place) == puzzle
            player.moves(puzzle.answers[0])
        player.press("Next puzzle" if place < 5 else "See how you did")
    expect(player.page.get_by_text("4 of 5 right")).to_be_visible()
    player.press("Five more")
    on_the_table(player, 1)
    player.page.go_back()
    expect(player.control("Try five puzzles")).to_be_visible()


def test_a_link_opens_a_puzzle_and_then_a_sitting_needs_no_network(root, visitor):
    with PlainHost(root) as host:
        player = visitor(host).visit("/#/puzzle/424.")
        on_the_table(player, 1)
        until(lambda: is_kept_offline(player.page))
    player.moves("437d")
    expect(player.page.locator(".card-mark.named")).to_have_attribute("data-of", "8C")
    player.press("Back")
    sit(player)


def test_a_tip_leads_to_its_puzzle_which_is_played_by_keys(player):
    page = player.page
    player.press("How to play")
    player.press("Try counting")
    on_the_table(player, 1)
    player.keys("1437dd")
    expect(page.locator(".move-note")).to_contain_text("stuck for certain")
    assert_accessible(page)
    assert_usable_everywhere(page)
    player.press("Play it again")
    player.keys("437zd")
    expect_verdict(player, "right")
    page.keyboard.press("Enter")
    on_the_table(player, 2)
    player.visit("/#/puzzle/9999").is_told("numbered from 1 to 1200")
