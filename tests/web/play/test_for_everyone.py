"""The game by ear, in both languages, with less motion and with four colours."""

import re

import pytest
from playwright.sync_api import expect

from golf_core import Rule, result_of
from support.browser import MONITOR
from support.games import game_of


def test_text_follows_the_browsers_font_size(player):
    def size():
        return player.page.locator(".tile").first.evaluate(
            "(tile) => getComputedStyle(tile).fontSize"
        )

    assert size() == "12px"
    chrome = player.page.context.new_cdp_session(player.page)
    chrome.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    assert size() == "18px"
    chrome.send("Page.setFontSizes", {"fontSizes": {"standard": 28}})
    spills = "(all) => all.map((part) => part.scrollWidth - part.clientWidth)"
    assert player.page.locator(".leaf, .leaf > *").evaluate_all(spills) == [0, 0, 0]


def test_help_draws_the_piles_a_run_and_the_scorecards_marks(player):
    player.press("How to play")
    expect(player.page.locator(".pile b")).to_have_text(["Stock", "Waste"])
    expect(player.page.locator(".sequence .small-card")).to_have_count(4)
    results = [result_of(strokes, Rule.STANDARD) for strokes in (-2, 3, 4, 5, 6, 7)]
    expect(player.page.locator(".scored .mark")).to_have_class([f"mark {r.mark}" for r in results])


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
        if left and left[1] == "0":
            break  # The hole is over, and its result is on the way.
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
    expect(player.page.locator("html.four-colour[lang=ko] h1")).to_contain_text("1번 판 · 기본")


def test_a_korean_notice_that_begins_with_a_files_name_keeps_its_case(new_player):
    player = new_player(locale="ko-KR").visit_deal(1)
    player.press("메뉴")
    name = player.download("리플레이 저장").suggested_filename
    assert player.page.locator(".toast p", has_text=name).inner_text().startswith(name)


@pytest.mark.parametrize("moving", [True, False])
def test_cards_fly_unless_the_system_asks_for_less_motion(new_player, moving):
    player = new_player(moving=moving).visit_deal(1)
    moved = player.page.evaluate(
        """() => {
            document.querySelector("[data-stock]").click();
            return document.getAnimations().length > 0;
        }"""
    )
    assert moved == moving
