"""Links, share text, replay files and going live, between the browser and everything else."""

from datetime import date

import pytest
from playwright.sync_api import expect

from golf_core import Course, read_code, replay_file, scorecard, share_code
from golf_solver import daily_course
from support.browser import MONITOR, launch
from support.command import golf_json
from support.games import finish, game_of
from support.player import Player, moves_to_finish
from support.servers import Server

LINE = moves_to_finish(game_of(1))


def test_a_desktop_share_link_is_one_tap_from_the_same_cards(new_player, server, tmp_path):
    friend = finish(game_of(1))
    (file := tmp_path / "hole.golf").write_bytes(replay_file(friend.events))
    (shared,) = golf_json("share", file, "--server", server.url)
    player = new_player()
    player.page.goto(shared["link"])
    player.press("Play the same deal", role="link")
    player.sees(game_of(1))
    player.page.reload()
    player.settled().keys(LINE)
    strokes = [str(scorecard(game.state).strokes) for game in (game_of(1, LINE), friend)]
    player.result()
    player.press(f"friend wins by {int(strokes[0]) - int(strokes[1])}")
    expect(player.page.locator(".versus .score b")).to_have_text(strokes)


def test_a_shared_round_opens_the_same_round(player):
    course = Course.of_round(7)
    player.visit(f"/g/{share_code(finish(game_of(course)).state)}")
    player.press("Play the same round", role="link")
    player.sees(game_of(course))
    expect(player.figure("hole")).to_have_text("1/9")


def test_a_daily_is_one_game_whether_from_the_start_screen_or_a_link(new_player):
    course = daily_course(date(2026, 12, 25))
    player = new_player(now="2026-12-25T12:00Z").visit()
    player.press("Daily deal")
    player.settled().moves("dd")
    player.settled().visit(f"/?code={share_code(finish(game_of(course)).state)}")
    player.sees(game_of(course, "dd"))
    assert len(player.stored("game")) == 1


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("code=GOLF1-0000000000000000", "mistyped or cut short"),
        (f"code={share_code(game_of(1).state)}&hole=0&moves=9", "no such hole or move"),
        ("daily=<b>", "does not understand"),
    ],
    ids=["code", "position", "date"],
)
def test_a_bad_link_says_why_and_leads_to_the_start_screen(new_player, query, reason):
    player = new_player().visit(f"/?{query}")
    player.is_told(reason)
    expect(player.page.locator(".daily")).to_be_visible()


def test_share_uses_the_phones_share_sheet_and_leads_to_the_site(new_player):
    with Server("--site", "https://golf.example.org/play") as server:
        player = new_player(at=server, tolerate=["WebSocket connection"])
        player.page.add_init_script("navigator.share = async ({ text }) => { window.sent = text }")
        player.visit().deal(1).keys(LINE)
        player.result()
        player.press("Share result")
        text = player.page.wait_for_function("() => window.sent").json_value()
    assert text.endswith(f"https://golf.example.org/play/#g/{share_code(game_of(1, LINE).state)}")


def test_share_uses_the_clipboard_on_a_computer(new_player):
    player = new_player(MONITOR, locale="ko-KR", permissions=["clipboard-read", "clipboard-write"])
    player.visit(f"/?code={share_code(game_of(1).state)}").settled().keys(LINE)
    player.result()
    player.press("결과 자랑하기")
    player.is_told("복사했어요")
    text = player.page.evaluate("navigator.clipboard.readText()")
    assert text.startswith("골프 솔리테어 · 1번 판")
    assert "".join(read_code(text).state.hole.moves) == LINE


def test_on_a_plain_http_page_the_link_is_still_copied(playwright, server):
    # Loopback counts as secure, unless it is reached by another name.
    named = "--host-resolver-rules=MAP golf.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    browser = launch(playwright, named)
    player = Player(browser.new_page(reduced_motion="reduce"), server)
    player.page.goto(f"http://golf.test:{server.port}/")
    assert player.page.evaluate("[isSecureContext, navigator.clipboard]") == [False, None]
    player.deal(1).press("Menu")
    player.press("Go live")
    player.press("Go live")
    player.press("Send the link")
    player.is_told("Copied")
    link = player.page.get_by_label("Watch link").input_value()
    player.visit().press("Open")
    player.page.get_by_role("textbox").press("ControlOrMeta+V")
    expect(player.page.get_by_role("textbox")).to_have_value(link)
    browser.close()


def test_a_saved_game_opens_on_the_desktop(player):
    player.deal(1).keys("dz" + LINE)
    player.result()
    player.press("More")
    download = player.download("Save replay")
    (card,) = golf_json("replay", download.path())
    assert download.suggested_filename == "golf-deal-1.golf"
    assert (card["holes"][0]["moves"], card["holes"][0]["undos"]) == (LINE, 1)


def test_a_desktop_file_opens_in_the_browser_and_a_cut_one_is_refused(player):
    content = replay_file(game_of(1, "du" * 400 + LINE).events)
    player.press("Open")
    player.upload("Choose a file", content[:-9])
    expect(player.page.get_by_role("alert")).to_contain_text("cut short")
    player.upload("Choose a file", content.decode().replace("\n", "\r\n").encode("utf-16"))
    player.page.wait_for_url("**/#g/*")
    player.press("Play the same deal")
    player.sees(game_of(1))
    assert player.stored("result") == {}


def test_a_code_is_found_in_a_pasted_message(player):
    code = share_code(game_of(1, LINE).state)
    player.press("Open")
    player.page.get_by_role("textbox").fill(f"이거 해 봐!\n{code.lower()} ㅋㅋ")
    player.press("Open the code")
    player.page.wait_for_url(f"**/#g/{code}")
