"""The review in the game's own page. What it says is tested in tests/play/test_replay.py."""

import re

from playwright.sync_api import expect

from golf_core import RANKS, share_code
from golf_play.replay import caddies_commentary
from golf_solver import hint_for, review
from support.browser import MONITOR, assert_accessible, expect_table
from support.games import game_of
from support.layout import assert_usable_everywhere
from support.player import moves_to_finish
from support.reviews import CASUAL, caddies_review

HOLE = CASUAL.state.hole
READ_MARKS = """() => {
    const cardOf = (part) => part.closest(".card-mark").dataset.of;
    const run = (name) => [...document.querySelectorAll(`.card-mark .${name}`)]
        .sort((a, b) => a.textContent - b.textContent).map(cardOf).filter((of) => of !== "stock");
    const tinted = [...document.querySelectorAll(".card-mark.at-risk")].map(cardOf);
    return [run("played"), run("better"), tinted];
}"""


def test_the_caddie_shows_each_mistake_on_the_cards_and_lets_it_be_retried(new_player):
    told = caddies_commentary(HOLE, caddies_review(HOLE))
    player = new_player().unwarned().visit(f"/#/replay/{share_code(CASUAL.state)}/1/0")
    page, note = player.page, player.page.locator(".move-note")
    signs = [f"sign {mark.sign}" for mark in told.marks]
    expect(page.locator(".plot .sign")).to_have_class(signs)
    expect(page.locator(".graph .rule")).to_have_text([str(value) for value in told.axis])
    for step in told.stops:
        player.press("Next mistake")
        moment = told.moments[step]
        expect_table(page, HOLE.positions[step])
        expect(page.locator(".card-label b")).to_have_text([x.text["en"] for x in moment.labels])
        expect(note).to_contain_text(moment.why.says["en"])
        assert page.evaluate(READ_MARKS) == [
            list(moment.why.played),
            list(moment.why.better),
            list(moment.why.at_risk),
        ]
    played = page.locator(".card-label.played").bounding_box()
    column = HOLE.moves[step].column
    pile = ".stock" if column is None else f".card[data-place=column-{column + 1}]"
    assert played in [card.bounding_box() for card in page.locator(pile).all()]
    assert_accessible(page)
    assert_usable_everywhere(page)

    player.press("Retry the mistakes")
    first, *others = told.stops
    expect_table(page, HOLE.positions[first])
    expect(page.locator(".card-label, .hinted, .card-mark")).to_have_count(0)
    position = HOLE.positions[first]
    in_stock = [str(sum(card[0] == rank for card in position.stock)) for rank in RANKS]
    expect(page.locator(".ranks dd")).to_have_text(in_stock)
    expect(page.locator(".column-number")).to_have_text(list("1234567"))
    player.press("Look through the waste")
    expect(page.locator(".fan li")).to_have_count(len(position.waste))
    page.keyboard.press("Escape")
    assert_usable_everywhere(page)
    player.hit(page.locator(f'.choosable[data-move="{HOLE.moves[first]}"]'))
    expect(note).to_contain_text("That is the move that was played")
    player.press("Show the answer")
    for step in others:
        player.press("Next mistake")
        player.keys(told.moments[step].better)
        expect(note).to_contain_text("Right!")
    expect(note).to_contain_text(f"You got {len(others)} of {len(told.stops)} right")
    page.go_back()
    expect(page.get_by_role("button", name="Hindsight")).to_be_visible()

    player.press("Watch the caddie")
    expect(note).to_contain_text("The caddie")
    page.keyboard.press("End")
    expect(page.locator(".plaque")).to_contain_text(f"{caddies_review(HOLE).strokes} strokes")
    assert_usable_everywhere(page)
    player.press("Back to the review")
    expect_table(page, HOLE.positions[told.stops[-1]])

    # Both detours have left entries in the history, which know nothing of this move.
    page.get_by_role("slider").fill("3")
    for leave in (lambda: player.press("Back to the review"), page.go_back):
        player.press("Try from here")
        expect(page.locator(".target[data-stock]")).to_be_visible()
        expect_table(page, HOLE.positions[3])
        leave()
        expect(page.get_by_role("slider")).to_have_value("3")
        expect_table(page, HOLE.positions[3])


def test_practice_leads_back_to_the_same_place_from_its_table_and_its_result(new_player):
    player, game = new_player(MONITOR).visit_deal(2), game_of(2)
    page, moves = player.page, moves_to_finish(game)
    player.rush(moves)
    player.result()
    player.press("Review")
    expect(player.control("Caddie")).to_have_attribute("aria-pressed", "true")
    hole = game_of(2, moves).state.hole
    lost = caddies_review(hole).lost
    expect_table(page, hole.positions[lost.index(max(lost))])
    for key in ("v", "Home", "n", "n"):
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
    page.reload()
    player.settled().keys("dd")
    player.press("Menu")
    player.press("Restart")
    player.sees(practice)
    player.press("Back to the review")
    is_back()
    page.keyboard.press("t")
    player.settled().rush(moves_to_finish(practice))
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


def test_a_hint_leads_back_to_where_the_hole_could_be_cleared_and_is_named_in_the_review(
    new_player,
):
    player = new_player().unwarned().visit_deal(2)
    page, drawn = player.page, game_of(2, "d" * 12).state.hole
    kept = review(drawn).lost_clear_at - 1
    player.rush("d" * 12)
    player.press("Hint")
    expect(page.get_by_text("can no longer be cleared").first).to_be_visible()
    assert_usable_everywhere(page)
    player.press(f"Go back {12 - kept} moves")
    game = game_of(2, "d" * kept)
    player.sees(game)
    player.press("Hint")
    expect(page.get_by_text("can still be cleared").first).to_be_visible()
    player.keys(hint_for(game.state.hole).move)
    for name in ("Menu", "Go live"):
        player.press(name)
    page.keyboard.press("Escape")
    for name in ("Menu", "Review so far"):
        player.press(name)
    expect(page.get_by_role("heading", level=1)).to_have_text("Review · Single hole")
    page.wait_for_selector(".plot polyline")
    page.keyboard.press("End")
    expect(page.locator(".move-note")).to_contain_text("A hint chose this move")
