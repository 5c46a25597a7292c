"""What Safari and chat apps' browsers do differently, acted out in Chromium."""

import re
from io import BytesIO

from PIL import Image, ImageChops
from playwright.sync_api import expect

from golf_core import read_code, read_replay, share_code
from golf_web.documents import assets
from support.browser import MONITOR
from support.games import game_of
from support.layout import assert_usable
from support.slow_link import SlowLink

SAFARIS_CLIPBOARD = """
const inTap = () => window.event?.type === "click" || Promise.reject(new DOMException("no"));
navigator.clipboard.writeText = async (text) => (await inTap()) && (window.copied = text);
navigator.clipboard.write = async ([item]) =>
    (await inTap()) && (window.copied = await (await item.getType("text/plain")).text());
document.execCommand = () => false;
"""
KAKAOTALK = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 KAKAOTALK 10.8.0"
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => (window.sent = [file.name, await file.text()]);
"""


def test_share_from_the_menu_copies_within_the_tap_even_on_a_slow_line(new_player, server):
    with SlowLink(server, delay=0) as link:
        player = new_player(MONITOR, at=link)
        player.page.add_init_script(SAFARIS_CLIPBOARD)
        player.visit().deal(1)
        for moves, hold_back in (("d", link.answering.set), ("dd", link.answering.clear)):
            player.keys("d")
            player.settled().page.evaluate("window.copied = null")
            hold_back()
            player.press("Menu")
            player.press("Share")
            link.answering.set()
            copied = player.page.wait_for_function("() => window.copied").json_value()
            assert "".join(read_code(copied).state.hole.moves) == moves
            player.is_told("Copied")
            player.press("Close")


def test_where_a_download_does_nothing_the_file_is_offered_to_send_or_copy(new_player):
    player = new_player(user_agent=KAKAOTALK)
    player.page.add_init_script(SHARE_SHEET)
    player.visit().deal(1).keys("d")
    player.press("Menu")
    player.press("Save replay")
    player.press("Send")
    name, text = player.page.wait_for_function("() => window.sent").json_value()
    assert (name, len(read_replay(text.encode()).events)) == ("golf-deal-1.golf", 2)
    expect(player.page.get_by_role("textbox")).to_have_value(text)
    assert_usable(player.page)


def test_a_download_that_may_have_failed_leads_to_the_text_and_the_picker_is_attached(player):
    player.press("Records")
    saved = player.download("Export").path().read_text(encoding="utf-8")
    assert_usable(player.page)
    player.press("No file?")
    expect(player.page.get_by_role("textbox")).to_have_value(saved)
    player.press("Close")
    with player.page.expect_file_chooser() as chooser:
        player.press("Import")
    assert chooser.value.element.evaluate("(input) => input.isConnected")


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


def test_forced_dark_mode_changes_no_colour(player):
    def picture():
        return Image.open(BytesIO(player.page.screenshot())).convert("RGB")

    player.deal(1).sees(game_of(1))
    light = picture()
    chrome = player.page.context.new_cdp_session(player.page)
    chrome.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    player.page.emulate_media(color_scheme="dark")
    assert max(most for _, most in ImageChops.difference(light, picture()).getextrema()) < 40
