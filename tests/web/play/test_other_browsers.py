"""What Safari and chat apps' browsers do differently, acted out in Chromium."""

import re
from io import BytesIO

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from golf_core import read_code, read_replay, share_code
from golf_web.documents import assets
from support.browser import MONITOR
from support.games import game_of
from support.layout import assert_usable
from support.player import moves_to_finish

SAFARIS_CLIPBOARD = """
const inTap = () => window.event?.type === "click" || Promise.reject(new DOMException("no"));
navigator.clipboard.writeText = async (text) => (await inTap()) && (window.copied = text);
document.execCommand = () => false;
"""
KAKAOTALK = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 KAKAOTALK 10.8.0"
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => (window.sent = [file.name, await file.text()]);
"""


def test_a_share_copies_within_the_tap(new_player):
    player = new_player(MONITOR)
    player.page.add_init_script(SAFARIS_CLIPBOARD)
    player.visit_deal(1).rush(line := moves_to_finish(game_of(1)))
    player.result()
    # After the question of a nickname, the message comes too late, and needs a tap of its own.
    for presses in (["Share result", "Share without a name", "Copy"], ["Share result"]):
        for name in presses:
            player.press(name)
        copied = player.page.wait_for_function("() => window.copied").json_value()
        assert "".join(read_code(copied).state.hole.moves) == line
        player.page.evaluate("window.copied = null")
        player.press("Close")


def test_where_a_download_does_nothing_the_file_is_offered_to_send_or_copy(new_player):
    player = new_player(user_agent=KAKAOTALK)
    player.page.add_init_script(SHARE_SHEET)
    player.visit_deal(1).keys("d")
    player.press("Menu")
    player.press("Save replay")
    player.press("Send")
    name, text = player.page.wait_for_function("() => window.sent").json_value()
    assert (name, len(read_replay(text.encode()).events)) == ("golf-deal-1.golf", 2)
    expect(player.page.get_by_role("textbox")).to_have_value(text)
    assert_usable(player.page)


def test_a_browser_older_than_safari_15_4_is_told_so(open_page, server):
    page = open_page(locale="ko-KR")
    page.goto(server.url)
    expect(page.locator(".too-old")).to_be_hidden()
    page.add_init_script("delete window.HTMLDialogElement")
    for path in ("/", f"/g/{share_code(game_of(1).state)}", f"/watch/{'0' * 32}"):
        page.goto(server.url + path)
        expect(page.get_by_role("alert")).to_contain_text("15.4 이상")


def test_no_page_leans_on_what_safari_15_4_lacks():
    for name, text in assets().items():
        assert not re.search(r"popover|color-mix|light-dark\(|subgrid|@starting-style", text), name
        if name.endswith(".css"):
            assert text.count("overflow: clip") == text.count("hidden;\noverflow: clip"), name
            # Neither nesting, nor a range in a media query.
            assert not re.search(r"^&|@media [^{]*[<>]", text, re.MULTILINE), name


@pytest.mark.usefixtures("painting_chromium")
def test_forced_dark_mode_changes_no_colour(player):
    def picture():
        return Image.open(BytesIO(player.page.screenshot())).convert("RGB")

    player.deal(1).sees(game_of(1))
    light = picture()
    chrome = player.page.context.new_cdp_session(player.page)
    chrome.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    player.page.emulate_media(color_scheme="dark")
    assert max(most for _, most in ImageChops.difference(light, picture()).getextrema()) < 40
