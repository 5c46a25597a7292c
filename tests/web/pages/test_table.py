"""The renderer alone, fed the core's views."""

import random
from datetime import date
from io import BytesIO
from itertools import pairwise

import msgspec
import pytest
from PIL import Image
from playwright.sync_api import expect

from golf_art.sparks import burst
from golf_core import Move, player_view, share_code, spark_size
from golf_solver import daily_course, solve
from support.browser import MOVING, PHONE, SIDEWAYS, STILL, expect_table, settle
from support.games import game_of
from support.reference import SAMPLES

MOUNT = """async (player) => {
    const { createTable } = await import("/pages/table/table.js");
    window.heard = [];
    const hand = { onPlay: (_, card) => heard.push(card), onDraw: () => heard.push("draw") };
    window.table = createTable(player ? hand : undefined);
    document.getElementById("app").replaceChildren(table.element);
}"""
SHOW_AND_FIND_THE_WASTE = """(view) => (table.show(view),
    document.querySelector("[data-place=waste]").getBoundingClientRect().toJSON())"""
BOXES = "(parts) => parts.map((part) => part.getBoundingClientRect().toJSON())"


def view_of(game, **changes):
    return msgspec.to_builtins(player_view(game.state)) | changes


def show(page, *views):
    page.evaluate("(views) => views.forEach(table.show)", views)


def boxes(page, selector):
    return page.locator(selector).evaluate_all(BOXES)


def middle(page, selector):
    [box] = boxes(page, selector)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def apart(a, b):
    return min(a["right"], b["right"]) <= max(a["x"], b["x"]) or (
        min(a["bottom"], b["bottom"]) <= max(a["y"], b["y"])
    )


@pytest.fixture
def table(server, open_page):
    def table(game, player=True, before="", **options):
        page = open_page(**options)
        page.add_init_script(before)
        page.goto(f"{server.url}/g/{share_code(game.state)}")
        page.evaluate(MOUNT, player)
        show(page, view_of(game))
        expect_table(page, game.state.position)
        settle(page)
        return page

    return table


@pytest.mark.usefixtures("painting_chromium")
def test_every_buried_rank_and_suit_is_legible_at_360_pixels(go_live, open_page):
    game = game_of(1)
    page = open_page(go_live(game).link, **PHONE, **STILL)
    expect_table(page, game.state.position)
    ink = Image.open(BytesIO(page.screenshot())).getchannel("G").point(lambda g: 255 * (g < 110))
    for column in game.state.position.columns:
        cards = [boxes(page, f"[data-card='{card}']")[0] for card in column]
        for card, cover in pairwise(cards):
            strip = min(cover["y"] - card["y"], 0.28 * card["height"])
            half = card["x"] + card["width"] * 0.55
            for left, right in ((card["x"] + 2, half), (half, card["right"] - 2)):
                _, top, _, bottom = ink.crop(
                    (left, card["y"] + 1, right, card["y"] + strip)
                ).getbbox()
                assert bottom - top >= 11


@pytest.mark.parametrize("player", [True, False])
def test_the_table_fits_any_window_with_nothing_on_top_of_anything(table, player):
    page = table(game_of(1), player, **STILL)
    sizes = [(320, 440), (360, 580), (390, 780), (640, 290), (844, 330), (768, 960), (700, 700)]
    for width, height in [*sizes, (500, 380), (1024, 700), (1280, 740), (2560, 1380)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("() => new Promise((r) => requestAnimationFrame(() => setTimeout(r)))")
        columns = boxes(page, ".card[data-place^=column]")
        piles = boxes(page, ".stock, .waste" + ", .slot" * player)
        for box in columns + piles:
            assert 0 <= box["x"] < box["right"] <= width, (width, height)
            assert 0 <= box["y"] < box["bottom"] <= height, (width, height)
        for pile in piles:
            assert all(apart(pile, box) for box in columns + piles if box is not pile)
        assert all(min(b["width"], b["height"]) >= 44 for b in boxes(page, ".target")), width


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS])
def test_on_a_phone_the_piles_are_large_with_a_slot_each_side_of_the_stock(table, screen):
    page = table(game_of(1), **screen, **STILL)
    [stock], [waste], [left, right] = (boxes(page, name) for name in (".stock", ".waste", ".slot"))
    card = boxes(page, "[data-place=column-1]")[0]
    assert waste["width"] == stock["width"] > 1.3 * card["width"]
    assert left["right"] <= stock["x"] < stock["right"] <= right["x"]


def test_the_picture_settles_on_the_last_view_however_fast_they_come(table):
    game, dice = game_of(3), random.Random(1)
    page = table(game, **PHONE, **MOVING)
    for _ in range(12):
        views = []
        for _ in range(8):
            hole = game.state.hole
            if hole.finished or (hole.moves and dice.random() < 0.3):
                dice.choice([game.undo] * 9 + [game.restart])()
            else:
                game.move(hole.position.legal_moves()[0])
            views.append(view_of(game))
        show(page, *dice.sample(views, 3), *views[-2:])
    expect_table(page, game.state.position)
    settle(page)
    expect(page.locator(".card:not([data-place]), .spark")).to_have_count(0)
    assert boxes(page, "[data-place=waste]") == boxes(page, ".waste")


def test_a_played_card_flies_from_its_column_and_a_drawn_one_from_the_stock(table):
    game = game_of(1, "d")
    page = table(game, **PHONE, **MOVING)
    card = game.state.position.exposed(3)
    [start] = boxes(page, f"[data-card='{card}']")
    game.play(card)
    seen = page.evaluate(SHOW_AND_FIND_THE_WASTE, view_of(game))
    assert (seen["x"], seen["y"]) == pytest.approx((start["x"], start["y"]), abs=1)
    game.draw()
    [stock] = boxes(page, ".stock")
    seen = page.evaluate(SHOW_AND_FIND_THE_WASTE, view_of(game))
    assert (seen["x"], seen["y"]) == pytest.approx((stock["x"], stock["y"]), abs=1)
    expect_table(page, game.state.position)


def test_sparks_grow_with_the_run_and_a_hole_in_one_is_celebrated(table):
    game = game_of(daily_course(date(2026, 12, 25)))
    page, sparks = table(game, **PHONE, **MOVING), {}
    count = """(view) => {
        document.querySelector(".effects").replaceChildren();
        table.show(view);
        return [".spark", ".confetti"].map((kind) => document.querySelectorAll(kind).length);
    }"""
    for move in solve(game.state.position).moves:
        game.move(move)
        stars, confetti = page.evaluate(count, view_of(game))
        assert (confetti > 0) == game.state.finished
        if not confetti:
            sparks[game.state.hole.run] = stars
    assert 0 == sparks[2] < sparks[3] == sparks[4] < sparks[5]
    assert [sparks[3], sparks[5]] == [burst(spark_size(run)).stars for run in (3, 5)]


def test_playable_cards_glow_and_a_hint_lights_one(table):
    game = game_of(1, "d")
    game.hint(Move.COLUMN_4)
    page = table(game)
    position = game.state.position
    lit = "(cards) => cards.map((card) => card.dataset.card)"
    playable = [position.exposed(column) for column in position.playable_columns()]
    assert page.locator(".playable").evaluate_all(lit) == playable
    assert page.locator(".hinted").evaluate_all(lit) == [position.exposed(3)]


def test_a_tap_or_a_key_on_a_spoken_button_is_heard_once(table):
    page = table(game_of(1, "d"), **PHONE)
    card = page.get_by_role("button", name="7 of spades, column 4. Playable")
    card.tap()
    page.get_by_role("button", name="Stock: 15 cards left").tap()
    card.press("Enter")
    page.get_by_role("button", name="4 of hearts, column 1").dispatch_event("click")
    assert page.evaluate("heard") == ["7S", "draw", "7S", "4H"]


def test_a_card_dragged_to_the_waste_is_played_and_one_dropped_elsewhere_glides_back(table):
    page = table(game_of(1, "d"), **MOVING)
    card = "[data-card='7S']"
    home = boxes(page, card)
    for drop, heard in (((60, 700), []), (middle(page, ".waste"), ["7S"])):
        page.mouse.move(*middle(page, card))
        page.mouse.down()
        page.mouse.move(*drop, steps=3)
        assert middle(page, card) == pytest.approx(drop, abs=1)
        page.mouse.up()
        settle(page)
        assert (page.evaluate("heard"), boxes(page, card)) == (heard, home)


def test_an_undo_in_mid_drag_strands_no_card_and_plays_none(table):
    game = game_of(1, "d4")
    page = table(game, **PHONE, **MOVING)
    card = f"[data-card='{game.state.position.exposed(3)}']"
    home = boxes(page, card)
    page.mouse.move(*middle(page, card))
    page.mouse.down()
    page.mouse.move(*middle(page, ".waste"), steps=3)
    game.undo()
    show(page, view_of(game))
    page.mouse.up()
    settle(page)
    assert (page.evaluate("heard"), boxes(page, card)) == ([], home)


def test_with_reduced_motion_nothing_moves(table):
    game = game_of(1, "d4d53")
    page = table(game, **STILL)
    game.move("3")
    assert page.evaluate("(v) => (table.show(v), document.getAnimations())", view_of(game)) == []
    expect_table(page, game.state.position)


@pytest.mark.parametrize(
    ("stored", "language", "blue"),
    [((SAMPLES / "looks-v1.json").read_text().strip(), "ko", True), ('{"v":', "en", False)],
)
@pytest.mark.usefixtures("painting_chromium")
def test_stored_looks_give_the_language_and_four_colours_unless_damaged(
    table, stored, language, blue
):
    page = table(game_of(1), before=f"localStorage.setItem('golf.looks', {stored!r})")
    expect(page.locator("html")).to_have_attribute("lang", language)
    diamonds = Image.open(BytesIO(page.locator("[data-card='4D']").screenshot())).convert("RGB")
    red, _, blueness = diamonds.resize((1, 1)).getpixel((0, 0))
    assert (blueness > red) == blue
