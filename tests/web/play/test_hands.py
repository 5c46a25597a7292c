"""The page does what the hand meant: double taps, the Back button and the keyboard's focus."""

from playwright.sync_api import expect

from golf_core import play_moves
from support.browser import MONITOR
from support.games import game_of
from support.player import moves_to_finish

NOTE_PRESSES = """window.pressed = [];
for (const type of ["pointerdown", "click"])
    addEventListener(type, ({ target }) => target.closest("button") && pressed.push(type));"""


def centre_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_press_that_changes_the_screen_never_lands_twice(new_player):
    player = new_player()
    page, clock = player.page, player.page.clock
    page.add_init_script(NOTE_PRESSES)
    clock.pause_at("2026-12-25T12:00Z")
    player.visit()

    def double_tap(name, then, gap):
        """The page's clock stands still, so the second tap comes exactly `gap` ms later."""
        clock.run_for(1000)
        x, y = centre_of(player.control(name))
        page.touchscreen.tap(x, y)
        page.wait_for_selector(then)
        clock.run_for(gap)
        page.evaluate("pressed.length = 0")
        page.touchscreen.tap(x + 6, y - 5)
        assert page.evaluate("pressed") == [], name
        expect(page.locator(then)).to_be_visible()
        clock.run_for(1000)

    double_tap("Nine-hole round", "[data-settled=true]", 120)
    assert player.log() == ["start"]
    game = player.game()
    line = moves_to_finish(game)
    player.moves(line)
    play_moves(game, line)
    player.sees(game)
    clock.run_for(2000)
    player.result()
    double_tap("Next hole", "body:not(:has(dialog)) [data-settled=true]", 250)
    assert player.log()[-1] == "next-hole"

    double_tap("Menu", "dialog.menu", 120)
    double_tap("Go live", "dialog input", 120)
    double_tap("Go live", "dialog textarea", 250)
    double_tap("Stop broadcasting", "body:not(:has(dialog))", 120)
    double_tap("Menu", "dialog.menu", 250)
    double_tap("Close", "body:not(:has(dialog))", 120)
    double_tap("Back", ".start", 250)
    double_tap("Single hole", "dialog", 120)
    double_tap("Random deal", "[data-settled=true]", 250)
    assert player.log() == ["start"]


def test_a_double_click_plays_one_card_and_two_taps_of_a_finger_play_two(new_player):
    player = new_player({**MONITOR, "has_touch": True}).visit_deal(5)
    page, spot = player.page, player.spots("7")["7"]
    chrome = page.context.new_cdp_session(page)
    for kind, at in (("Pressed", 0), ("Released", 0.06), ("Pressed", 0.2), ("Released", 0.26)):
        click = {"x": spot[0], "y": spot[1], "button": "left", "clickCount": 1 + (at > 0.1)}
        # With its own times, so that a busy machine cannot part the clicks.
        chrome.send(
            "Input.dispatchMouseEvent", {"type": f"mouse{kind}", "timestamp": 2e9 + at, **click}
        )
    player.sees(game_of(5, "7"))
    player.keys("z")
    player.moves("77")
    player.sees(game_of(5, "77"))


def test_back_closes_a_sheet_and_only_then_leaves(player):
    page, sheets = player.page, player.page.locator("dialog[open]")
    player.press("How to play")
    page.go_back()
    expect(sheets).to_have_count(0)
    player.deal(1).rush(moves_to_finish(game_of(1)))
    player.result()
    player.press("Share")
    expect(page.locator("dialog.nickname")).to_be_visible()
    for left in (1, 0):
        page.go_back()
        expect(sheets).to_have_count(left)
        expect(page.locator(".playing")).to_be_visible()

    player.press("Menu")
    player.press("Settings")
    player.press("Close")
    page.go_back()
    expect(page.locator(".start")).to_be_visible()
    page.go_back()
    expect(page).to_have_url("about:blank")


def test_space_draws_once_play_goes_on_after_a_button(new_player):
    player = new_player(MONITOR).unwarned().visit_deal(1)
    player.keys("d")
    player.press("Undo")
    player.keys("dd")
    player.sees(game_of(1, "dd"))

    player.control("Sound").focus()
    player.keys(["Tab", "Enter"])
    expect(player.page.locator("dialog.menu")).to_be_visible()
    player.keys(["Escape"])
    expect(player.control("Menu")).to_be_focused()
    player.keys("1d")
    player.sees(game_of(1, "ddd"))
    expect(player.page.locator("dialog")).to_have_count(0)
