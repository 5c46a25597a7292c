"""The game by ear, in both languages, with less motion and with four colours."""

import re

import pytest
from playwright.sync_api import expect

from golf_core import Course, Rule, result_of, share_code
from golf_text import Words
from support.browser import MONITOR, PHONE, assert_accessible
from support.games import finish, game_of
from support.layout import assert_usable_everywhere
from support.player import moves_to_finish


@pytest.mark.parametrize(("device", "language"), [(PHONE, "ko"), (MONITOR, "en")])
def test_every_screen_is_accessible_and_usable_at_every_size(new_player, device, language):
    player, words = new_player(device, locale=language).visit(), Words(language)

    def look():
        assert_accessible(player.page)
        assert_usable_everywhere(player.page)

    def look_at(key, ready):
        player.press(words(key))
        player.page.wait_for_selector(ready)
        look()

    def close():
        player.keys(["Escape"])

    for key in ("mode.single", "action.open-short", "help.title", "settings.title"):
        look_at(key, "dialog")
        close()
    course = Course.of_round(7)
    player.visit(f"/?code={share_code(finish(game_of(course)).state)}").settled().keys("dz")
    look_at("action.hint", ".hinted")
    look_at("web.menu", "dialog")
    look_at("live.go", "dialog input")
    look_at("live.go", "dialog textarea")
    close()
    player.keys(moves_to_finish(game_of(course)))
    player.page.wait_for_selector(".rivalry")
    look()
    player.hit(player.page.locator(".rivalry .row"))
    player.page.wait_for_selector(".versus")
    look()
    close()
    look_at("more.title", "dialog.details")
    look_at("leaderboard.title", ".standings li")
    player.page.go_back()
    player.page.wait_for_selector("dialog.details")
    close()
    look_at("action.share", "dialog.share")
    close()
    look_at("action.review", ".graph")
    player.visit("/#").page.wait_for_selector(".continue")
    look()
    look_at("records.title", ".spread")
    look_at("records.past-games", ".standings")


def test_text_follows_the_browsers_font_size(player):
    def size():
        return player.page.locator(".tile").first.evaluate(
            "(tile) => getComputedStyle(tile).fontSize"
        )

    assert size() == "12px"
    chrome = player.page.context.new_cdp_session(player.page)
    chrome.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    assert size() == "18px"


def test_help_draws_the_piles_a_run_and_the_scorecards_marks(player):
    player.press("How to play")
    expect(player.page.locator(".pile b")).to_have_text(["Stock", "Waste"])
    expect(player.page.locator(".sequence .small-card")).to_have_count(4)
    results = [result_of(strokes, Rule.STANDARD) for strokes in (-2, 3, 4, 5, 6, 7)]
    expect(player.page.locator(".marks .mark")).to_have_class([f"mark {r.mark}" for r in results])


def test_a_hole_can_be_finished_by_spoken_names_alone(new_player):
    player = new_player(MONITOR).visit()
    page, speech = player.page, player.page.get_by_role("log").locator("p").last
    page.get_by_role("button", name="Single hole").press("Enter")
    page.get_by_role("button", name="Random deal", exact=True).press("Enter")
    expect(speech).to_contain_text("Hole 1, par 5. Waste:")
    while "stroke" not in speech.text_content():
        playable = page.get_by_role("button", name=re.compile(r"column \d\. Playable"))
        target = playable.first if playable.count() else page.get_by_role("button", name="Stock")
        name = target.get_attribute("aria-label")
        left = re.match(r"Stock: (\d+)", name)
        # A screen reader's press is a click with no pointer behind it.
        target.dispatch_event("click")
        said = f". {int(left[1]) - 1} left in the stock" if left else f"Played {name.split(',')[0]}"
        expect(speech).to_contain_text(said)
    expect(page.get_by_role("dialog")).to_have_accessible_description(re.compile("stroke"))


def test_the_language_and_the_deck_are_switched_at_once_and_remembered(player):
    player.deal(1).moves("d")
    player.press("Menu")
    player.press("Settings")
    player.press("Four-colour deck", role="switch")
    player.press("한국어", role="radio")
    player.press("닫기")
    expect(player.page.get_by_role("button", name="되돌리기")).to_be_visible()
    player.page.reload()
    player.sees(game_of(1, "d"))
    expect(player.page.locator("html.four-colour[lang=ko] h1")).to_have_text("1번 판 · 기본")


@pytest.mark.parametrize("moving", [True, False])
def test_cards_fly_unless_the_system_asks_for_less_motion(new_player, moving):
    player = new_player(moving=moving).visit().deal(1)
    moved = player.page.evaluate(
        """() => {
            document.querySelector("[data-stock]").click();
            return document.getAnimations().length > 0;
        }"""
    )
    assert moved == moving
