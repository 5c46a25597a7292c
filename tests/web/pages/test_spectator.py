import re
from datetime import date
from io import BytesIO
from itertools import chain

import pytest
from PIL import Image
from playwright.sync_api import expect

from golf_core import Course, Move, read_code, share_code
from golf_solver import daily_course
from support.browser import MONITOR, MOVING, PHONE, STILL, assert_accessible, expect_table, table_on
from support.games import finish, finish_hole, game_of
from support.layout import assert_usable_everywhere
from support.waiting import until

NOTES = """() => Object.entries(localStorage)
    .filter(([key]) => key.startsWith("golf.seen.")).map(([, note]) => JSON.parse(note).look)"""
PLAYS_HERE = """localStorage["golf.settings"] = '{"v":1,"taught":true}'"""


def looks(page):
    return page.evaluate(NOTES)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_spectator_sees_the_name_as_text_and_plays_draws_undos_and_hints(go_live, open_page):
    game, nickname = game_of(1), "<img src=x onerror=a()>"
    page = open_page(go_live(game, nickname=nickname).link + "/).", **PHONE, **MOVING)
    expect_table(page, game.state.position)
    expect(page.get_by_role("heading", level=1)).to_have_text(nickname)
    expect(page.locator("img")).to_have_count(0)
    expect(page.get_by_role("status")).to_have_text("LIVE")
    for command in (game.draw, lambda: game.move("4"), game.draw, game.undo, game.restart):
        command()
        expect_table(page, game.state.position)
    game.hint(Move.DRAW, -1)
    expect(page.locator(".stock.hinted")).to_be_visible()
    expect(page.locator(".caption")).to_have_text("Hint: Draw. Best possible: −1")


def test_a_late_spectator_steps_back_to_the_deal_and_returns_to_live(go_live, open_page):
    game = game_of(1, "du" * 60 + "d4d")
    page = open_page(go_live(game).link + ").", **STILL)
    positions = game.state.hole.positions
    expect_table(page, positions[3])
    press(page, "Step back")
    expect_table(page, positions[2])
    page.keyboard.press("ArrowLeft")
    expect_table(page, positions[1])
    page.get_by_role("slider").press("Home")
    expect_table(page, positions[0])
    press(page, "Step forward")
    expect_table(page, positions[1])
    expect(page.get_by_text("122 steps behind")).to_be_visible()
    press(page, "Back to live")
    expect_table(page, positions[3])


def test_a_spectator_who_stepped_back_stays_put_through_moves_and_a_new_game(go_live, open_page):
    game, next_game = game_of(1, "du" * 25 + "d"), game_of(2, "d")
    publisher = go_live(game)
    page = open_page(publisher.link, **STILL)
    expect_table(page, game.state.position)
    press(page, "Step back")
    expect_table(page, game.state.hole.positions[0])
    stepped_back = table_on(page)
    game.draw()
    game.draw()
    expect(page.get_by_text("3 steps behind")).to_be_visible()
    assert table_on(page) == stepped_back
    publisher.follow(next_game)
    expect(page.get_by_text("The player has begun a new game.")).to_be_visible()
    assert table_on(page) == stepped_back
    page.get_by_role("slider").fill("1")  # which is not in the page of history that it has
    expect(page.get_by_text("The earlier moves are no longer kept.")).to_be_visible()
    press(page, "Back to live")
    expect_table(page, next_game.state.position)
    # Stepping forward to the last move follows the game again.
    press(page, "Step back")
    press(page, "Step forward")
    next_game.draw()
    expect_table(page, next_game.state.position)


def test_each_daily_is_covered_until_the_spectator_agrees(go_live, open_page):
    daily = daily_course(date(2026, 3, 1))
    publisher = go_live(game_of(daily, "d"))
    page = open_page(publisher.link, **PHONE, **STILL)
    expect(page.get_by_text("This is a daily deal")).to_be_visible()
    publisher.follow(game := game_of(daily.hole(0), practice=True))  # "Try from here"
    expect(page.locator(".page-heading")).to_contain_text("Practice")
    play_first = page.get_by_role("link", name="Play it first")
    expect(play_first).to_have_attribute("href", "../?daily=2026-03-01")
    expect(page.locator(".card, .caption")).to_have_count(0)
    assert_accessible(page)
    press(page, "Show the cards")
    game.draw()
    expect_table(page, game.state.position)
    page.reload()
    expect_table(page, game.state.position)
    publisher.follow(game_of(daily_course(date(2026, 3, 2))))
    expect(play_first).to_have_attribute("href", "../?daily=2026-03-02")
    expect(page.locator(".card")).to_have_count(0)


def test_a_player_is_asked_before_a_broadcast_and_each_hole_seen_is_noted(go_live, open_page):
    def face_up(hole):
        dealt = game.state.holes[hole].positions[0]
        return {"cards": [*chain(*dealt.columns), dealt.top]}

    game = finish_hole(game_of(Course.of_round(7)))
    game.next_hole()
    game.draw()
    page = open_page(**PHONE)
    page.add_init_script(PLAYS_HERE)
    page.goto(link := go_live(game).link)
    expect(page.get_by_text("will not count as a first go")).to_be_visible()
    assert looks(page) == [] and not table_on(page)["waste"]
    press(page, "Show the cards")
    until(lambda: looks(page) == [face_up(1)])
    page.goto(f"{link}?overlay")
    expect_table(page, game.state.position)
    page.goto(link)
    page.get_by_role("combobox", name="Hole").select_option("Hole 1")
    expect_table(page, game.state.holes[0].positions[0])
    assert looks(page) == [face_up(1)]
    page.get_by_role("slider").fill(str(len(game.events) - 4))
    until(lambda: face_up(0) in looks(page))


def test_the_same_deal_is_offered_when_a_hole_ends_and_the_round_after_nine(go_live, open_page):
    game = game_of(Course.of_round(7), "dud")
    page = open_page(go_live(game).link, **STILL)
    expect_table(page, game.state.position)
    expect(page.get_by_role("link", name="Play the same")).to_have_count(0)
    finish_hole(game)
    offer = page.get_by_role("link", name="Play the same deal").get_attribute("href")
    assert read_code(offer).state.course == game.state.course.hole(0)
    finish(game)
    offer = page.get_by_role("link", name="Play the same round").get_attribute("href")
    assert offer == f"../?code={share_code(game.state)}"
    expect(page.get_by_role("status")).to_have_text("Finished")
    expect(page.locator(".scorecard .mark")).to_have_count(9)
    longest = max(hole.longest_run for hole in game.state.holes)
    expect(page.locator(".plaque strong")).to_contain_text("over par")
    expect(page.locator(".plaque dd")).to_have_text([str(longest), "1", "0"])
    page.get_by_role("combobox", name="Hole").select_option("Hole 3")
    expect_table(page, game.state.holes[2].positions[0])
    press(page, "Back to live")
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("slider", name="Likely strokes, with good play")).to_be_attached()


def test_a_link_opened_early_waits_for_the_player_and_then_for_the_deal(server, go_live, open_page):
    page = open_page(f"{server.url}/watch/{'0' * 32}", **PHONE)
    expect(page.get_by_text("Nobody is live on this link")).to_be_visible()
    assert_accessible(page)
    publisher, game = go_live(), game_of(1)
    page.goto(publisher.link)
    expect(page.get_by_text("Waiting for the first deal")).to_be_visible()
    assert_accessible(page)
    publisher.follow(game)
    expect_table(page, game.state.position)


def test_a_wrong_link_says_so_in_the_overlay_too(server, open_page):
    page = open_page()
    for path, words in (
        ("0123abc", "This is not a watch link"),
        ("0123abc?overlay", "This is not a watch link"),
        (f"{'0' * 32}?overlay", "Nobody is live on this link"),
    ):
        page.goto(f"{server.url}/watch/{path}")
        expect(page.get_by_text(words)).to_be_visible()


@pytest.mark.usefixtures("painting_chromium")
def test_the_overlay_is_the_table_and_score_on_nothing_but_spoils_no_player(go_live, open_page):
    game = game_of(daily_course(date(2026, 3, 1)), "d")
    page = open_page(go_live(game).link + "?overlay")
    expect_table(page, game.state.position)
    expect(page.locator("[data-figure=cards-left] dd")).to_have_text("35")
    expect(page.locator("button, a")).to_have_count(0)
    assert_accessible(page)
    picture = Image.open(BytesIO(page.screenshot(omit_background=True)))
    assert [picture.getpixel(point)[3] for point in ((5, 5), (100, 700), (1275, 795))] == [0, 0, 0]
    until(lambda: looks(page) == [{"daily": "2026-03-01"}])
    page.evaluate(PLAYS_HERE)
    page.reload()
    expect(page.get_by_text("This is a daily deal")).to_be_visible()
    assert not table_on(page)["waste"]
    press(page, "Show the cards")
    expect_table(page, game.state.position)


def test_the_language_is_the_browsers_until_it_is_switched(go_live, open_page):
    game = game_of(1, "d4")
    page = open_page(go_live(game).link, **STILL, locale="ko-KR")
    expect_table(page, game.state.position)
    press(page, "한 수 뒤로")
    expect_table(page, game.state.hole.positions[1])
    press(page, "설정")
    assert_accessible(page)
    press(page, "English")
    expect(page.get_by_text("1 step behind")).to_be_visible()
    expect_table(page, game.state.hole.positions[1])
    page.reload()
    expect(page.get_by_role("status")).to_have_text("LIVE")
    expect(page.locator("html")).to_have_attribute("lang", "en")


@pytest.mark.parametrize(("screen", "locale"), [(PHONE, "ko-KR"), (MONITOR, "en-US")])
def test_the_page_is_accessible_in_play_and_at_the_end(go_live, open_page, screen, locale):
    game = game_of(Course.of_round(7), "d")
    page = open_page(go_live(game, nickname="민지").link, **screen, **STILL, locale=locale)
    expect_table(page, game.state.position)
    assert_accessible(page)
    assert_usable_everywhere(page)
    finish(game)
    expect(page.get_by_role("status")).to_have_text(re.compile("Finished|경기 끝"))
    assert_accessible(page)
