"""The site as a friend meets it: from a link, on a plain host, and then with no network."""

import json
import re
from datetime import date, datetime

from PIL import Image
from playwright.sync_api import expect

from golf_core import Move, share_code
from golf_solver import daily_course
from golf_text import Language
from golf_web.documents import export_page
from support.browser import MONITOR, assert_accessible, expect_table, table_on
from support.command import golf
from support.games import finish, game_of
from support.static_site import FaultyHost, PlainHost, is_kept_offline
from support.waiting import until

DAY = date(2026, 12, 25)
FRIENDS_GAME = finish(game_of(7))
CODE = share_code(FRIENDS_GAME.state)


def desktop_link(site):
    """Share gives no link to this computer, so it is asked for one to a site elsewhere."""
    message = golf("share", CODE, "--site", "https://golf.example.org/play").stdout
    return site + re.search(r"https://golf\.example\.org/play(\S+)", message)[1]


def clear_by_hints(player, game):
    while not game.state.finished:
        player.page.keyboard.press("h")
        card = player.page.locator(".hinted").first.get_attribute("data-place")
        move = card.removeprefix("column-") if card else "d"
        game.hint()
        game.move(Move(move))
        player.keys(move)


def test_a_link_opens_the_same_cards_and_then_everything_plays_offline(root, visitor):
    with PlainHost(root) as host:
        player = visitor(host, MONITOR, tolerate=["ERR_CONNECTION", "ERR_FAILED"])
        page, asked = player.page, []
        page.context.on("request", lambda request: asked.append(request.url))
        page.clock.set_fixed_time(datetime(2026, 12, 25, 12))
        page.goto(desktop_link(host.url))
        expect(page.get_by_role("heading", name="Deal 7")).to_be_visible()
        assert_accessible(page)
        player.press("same deal")
        player.sees(game_of(7))
        player.press("Menu")
        expect(page.get_by_role("button", name="Share")).to_be_visible()
        expect(page.get_by_role("button", name="Go live")).to_have_count(0)
        page.keyboard.press("Escape")
        until(lambda: is_kept_offline(page))
        devtools = page.context.new_cdp_session(page)
        obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in obstacles} <= {"in-incognito"}
        assert all(url.startswith(host.url) for url in asked)
        assert not [url for url in asked if "numpy" in url]

    devtools.send("Network.clearBrowserCache")
    page.reload()
    player.sees(game_of(7))
    player.visit().press("Daily")
    game = game_of(daily_course(DAY))
    player.sees(game)
    clear_by_hints(player, game)
    assert game.state.position.cleared
    expect(player.result()).to_contain_text("Hole in one")
    player.press("More")
    # NumPy was never fetched, so the saved page has no caddie.
    saved = player.download("Save as web page").path().read_bytes()
    assert saved == export_page(game.state, Language.ENGLISH, [])
    player.press("Close")
    player.press("Review")
    expect(page.locator(".transport")).to_be_visible()
    player.visit("/#/records")
    expect(player.figure("played")).to_have_text("1")
    page.goto(desktop_link(host.url))
    player.press("replay")
    expect(page.locator(".transport")).to_be_visible()


def test_the_same_link_opens_in_firefox_and_then_offline(root, firefox):
    with PlainHost(root) as host:
        firefox.goto(desktop_link(host.url))
        firefox.press("same deal")
        expect_table(firefox, game_of(7).state.position)
        firefox.keys("d")
        expect_table(firefox, game_of(7, "d").state.position)
        until(lambda: is_kept_offline(firefox))
    address = firefox.evaluate("() => location.href")
    firefox.goto("about:blank")
    firefox.goto(address)
    expect_table(firefox, game_of(7, "d").state.position)


def test_screens_stand_before_the_engine_and_a_press_outlasts_a_failed_download(root, visitor):
    with FaultyHost(root) as host:
        host.held = host.missing = "wasm-3"
        player = visitor(host, tolerate=["503"]).visit()
        page, bar = player.page, player.page.get_by_role("progressbar")
        expect(page.get_by_role("button", name="Daily")).to_be_visible()
        player.is_told(re.compile(r"[1-4]\.\d of [4-5]\.\d MB"))
        assert 0.2 < float(bar.get_attribute("value")) < 1
        assert_accessible(page)
        page.evaluate("(code) => location.hash = `g/${code}`", CODE)
        player.press("same deal")
        player.is_told("Your game starts as soon as")

        host.release.set()
        player.is_told("could not be downloaded")
        assert not table_on(page)["waste"]
        host.missing = None
        player.press("Try again")
        player.sees(game_of(7))
        expect(page.locator(".toast.engine")).to_have_count(0)

        page.evaluate("(code) => location.hash = `g/${code}`", CODE[:-3])
        expect(page.get_by_role("alert")).to_contain_text(re.compile("cut short|mistyped"))


def test_a_page_that_cannot_run_the_engine_says_why(root, visitor):
    with FaultyHost(root) as host:
        old = visitor(host, locale="ko-KR")
        old.page.add_init_script("delete globalThis.DecompressionStream")
        old.visit().is_told("이 브라우저에서는 게임을 실행할 수 없어요")
    (index,) = root.rglob("index.html")
    from_disk = visitor(None, tolerate=["manifest", "ERR_FAILED"])
    from_disk.page.goto(index.as_uri())
    from_disk.is_told("must come from a web server")


def test_the_manifest_and_the_preview_name_pictures_of_the_sizes_that_they_state(root, tmp_path):

    assert golf("site", tmp_path, "--url", "https://golf.example.org/play/").returncode == 0
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    preview = re.search(r'og:image" content="https://golf\.example\.org/play/([^"]+)"', page)
    assert Image.open(tmp_path / preview[1]).size == (1200, 630)
    for icon in json.loads((tmp_path / "manifest.webmanifest").read_bytes())["icons"]:
        assert "{}x{}".format(*Image.open(tmp_path / icon["src"]).size) == icon["sizes"]
