"""What the table offers beside the cards. `golf_play.table` decides, and its own tests say how."""

import re

from playwright.sync_api import expect

from golf_core import Course, Rule, play_moves
from golf_play.table import Lesson, aids_at
from golf_solver import solve
from golf_text import Words
from support.browser import assert_accessible
from support.games import game_of
from support.layout import assert_usable_everywhere
from support.player import moves_to_finish

SHADOW = "(part) => getComputedStyle(part).boxShadow"
GLOW = "rgb(234, 255, 224)"


def glows(page, selector):
    return GLOW in page.locator(selector).last.evaluate(SHADOW)


def switch(player, *names):
    player.press("Menu")
    player.press("Settings")
    for name in names:
        player.press(name, role="switch")
    player.press("Close")


def test_a_newcomers_first_hole_teaches_itself_once(player):
    game, prompt, taught = game_of(1), player.page.locator(".prompt p"), set()
    moves = iter(solve(game.state.position).moves)
    player.deal(1)
    while (lesson := aids_at(game.state.hole).lesson) is not Lesson.LEARNT:
        expect(prompt).to_have_text(Words("en")(f"lesson.{lesson}"))
        taught.add(lesson)
        player.moves(move := next(moves))
        play_moves(game, move)
    assert len(taught) >= 3
    expect(prompt).to_have_count(0)
    player.press("Back")
    player.deal(2).sees(game_of(2))
    expect(prompt).to_have_count(0)


def test_the_glow_the_waste_the_ranks_and_the_left_hand(player):
    page = player.page
    player.deal(1).press("Skip")
    page.reload()
    player.sees(game_of(1))
    expect(page.locator(".prompt")).to_have_count(0)
    assert glows(page, ".stock .layer")
    player.moves("d")
    player.sees(game_of(1, "d"))
    assert glows(page, ".playable .card-body") and not glows(page, ".stock .layer")

    stock = page.locator(".stock").bounding_box()
    switch(player, "Glow", "Ranks left", "Left-handed")
    page.reload()
    player.sees(game_of(1, "d"))
    assert not glows(page, ".playable .card-body")
    assert page.locator(".waste").bounding_box()["x"] < stock["x"]
    player.moves("4d5")
    aids = aids_at(game_of(1, "d4d5").state.hole)
    expect(page.locator(".ranks dd")).to_have_text([str(n) for n in aids.ranks_left.values()])
    assert_usable_everywhere(page)

    player.press("Look through the waste")
    fanned = page.locator(".fan li use").evaluate_all("(all) => all.map((use) => use.href.baseVal)")
    assert fanned == [f"#card-{card}" for card in aids.waste]
    assert_accessible(page)
    player.keys("z")
    expect(page.locator("dialog")).to_have_count(0)
    player.sees(game_of(1, "d4d"))
    assert player.log() == ["start", "draw", "play", "draw", "play", "undo"]


def test_in_mid_round_the_scorecard_opens_and_a_cell_leads_to_its_holes_review(player):
    player.press("Nine-hole round")
    (saved,) = player.settled().stored("game").values()
    game = game_of(Course.of_round(saved["brief"]["round"], Rule.STANDARD))
    for _ in range(2):
        player.keys(line := moves_to_finish(game))
        play_moves(game, line)
        player.result()
        player.press("Next hole")
        game.next_hole()
        player.sees(game)
    player.press("Scorecard")
    assert_accessible(player.page)
    assert_usable_everywhere(player.page)
    player.press(re.compile("^Hole 2"))
    expect(player.page).to_have_url(re.compile("/review/2(/|$)"))
    expect(player.page.locator(".study-head option:checked")).to_have_text("Hole 2")
    player.page.go_back()
    player.sees(game)
