"""The review in the game's own page. What it says is tested in tests/play/test_replay.py."""

import re

from playwright.sync_api import expect

from golf_core import share_code
from golf_play.replay import caddies_commentary
from golf_solver import solve
from support.browser import MONITOR, assert_accessible, expect_table
from support.games import game_of
from support.layout import assert_usable_everywhere
from support.player import moves_to_finish
from support.reviews import CASUAL, caddies_review

HOLE = CASUAL.state.hole


def test_the_caddie_shows_each_mistake_on_the_cards_and_lets_it_be_retried(new_player):
    told = caddies_commentary(HOLE, caddies_review(HOLE))
    player = new_player().visit(f"/#/replay/{share_code(CASUAL.state)}/1/0")
    page, note = player.page, player.page.locator(".move-note")
    signs = [f"sign {mark.sign}" for mark in told.marks]
    expect(page.locator(".plot .sign")).to_have_class(signs)
    expect(page.locator(".graph .rule")).to_have_text([str(value) for value in told.axis])
    for step in told.stops:
        player.press("Next mistake")
        moment = told.moments[step]
        expect_table(page, HOLE.positions[step])
        expect(page.locator(".card-label b")).to_have_text([x.text["en"] for x in moment.labels])
        expect(note).to_contain_text(moment.aside["en"])
    played = page.locator(".card-label.played").bounding_box()
    column = HOLE.moves[step].column
    pile = ".stock" if column is None else f".card[data-place=column-{column + 1}]"
    assert played in [card.bounding_box() for card in page.locator(pile).all()]
    assert_accessible(page)
    assert_usable_everywhere(page)

    player.press("Retry the mistakes")
    first, *others = told.stops
    expect_table(page, HOLE.positions[first])
    expect(page.locator(".card-label, .hinted")).to_have_count(0)
    assert_usable_everywhere(page)
    player.hit(page.locator(f'.choosable[data-move="{HOLE.moves[first]}"]'))
    expect(note).to_contain_text("That is the move that was played")
    player.press("Show the answer")
    for step in others:
        player.press("Next mistake")
        player.keys(told.moments[step].better)
        expect(note).to_contain_text("Right!")
    expect(note).to_contain_text(f"You put {len(others)} of {len(told.stops)} right")
    page.go_back()
    expect(page.get_by_role("button", name="Hindsight")).to_be_visible()

    player.press("Watch the caddie")
    expect(note).to_contain_text("The caddie")
    page.keyboard.press("End")
    expect(page.locator(".plaque")).to_contain_text(f"{caddies_review(HOLE).strokes} strokes")
    assert_usable_everywhere(page)
    player.press("Back to the review")
    expect_table(page, HOLE.positions[told.stops[-1]])


def test_practice_leads_back_to_the_same_place_from_its_table_and_its_result(new_player):
    player, game = new_player(MONITOR).visit(), game_of(2)
    page, moves = player.page, moves_to_finish(game)
    player.deal(2).keys(moves)
    player.result()
    player.press("Review")
    expect(player.control("Caddie")).to_have_attribute("aria-pressed", "true")
    for key in ("v", "n", "n"):
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile(r"/review/1/[1-9]\d*/hindsight$"))
    address = page.url
    practice = game_of(2, moves[: int(address.split("/")[-2])])

    def is_back():
        expect(player.control("Hindsight")).to_have_attribute("aria-pressed", "true")
        expect_table(page, practice.state.position)
        expect(page.locator(".card-label")).to_have_count(2)
        assert page.url == address

    player.press("Try from here")
    player.sees(practice)
    player.press("Back to the review")
    is_back()
    page.keyboard.press("t")
    player.settled().keys(moves_to_finish(practice))
    player.result()
    page.reload()
    player.result()
    elsewhere = page.context.new_page()
    elsewhere.goto(page.url)
    elsewhere.locator("dialog").get_by_role("button", name="Back to the review").click()
    expect(elsewhere.locator(".viewer")).to_be_visible()
    expect_table(elsewhere, practice.state.position)
    elsewhere.close()
    player.press("Back to the review")
    is_back()
    assert len(player.stored("result")) == 1


def test_a_line_on_a_hole_in_play_counts_as_a_hint_and_a_live_review_names_no_deal(player):
    page, game = player.page, game_of(2, "dd")
    player.deal(2).moves("dd")
    player.press("Menu")
    player.press("Go live")
    page.keyboard.press("Escape")
    player.press("Menu")
    player.press("Review so far")
    expect(page.get_by_role("heading", level=1)).to_have_text("Review · Single hole")
    expect(player.control("Hindsight")).to_be_disabled()
    expect(page.get_by_text("counts as a hint")).to_be_visible()
    player.press("Watch the best line")
    expect(page.get_by_role("heading", name="The best line").first).to_be_visible()
    page.keyboard.press("End")
    best = solve(game.state.hole.positions[0])
    expect_table(page, game_of(2, "".join(best.moves)).state.position)
    page.locator(".screen-head").get_by_role("button", name="Back").tap()
    player.sees(game)
    assert player.log() == ["start", "draw", "draw", "hint"]


def test_the_hint_button_says_whether_the_hole_can_still_be_cleared(player):
    for deal, words in ((2, "can still be cleared"), (1, "cannot be cleared")):
        player.visit("/#").deal(deal).press("Hint")
        expect(player.page.get_by_text(words).first).to_be_visible()
