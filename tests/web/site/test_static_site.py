"""The site as a friend meets it: from a link, on a plain host, and then with no network."""

import json
import re

from PIL import Image
from playwright.sync_api import expect

from golf_core import share_code
from golf_text import Language
from golf_web.documents import assets, home_page
from support.browser import MONITOR, assert_accessible, expect_table
from support.command import golf
from support.games import best_moves, finish, game_of
from support.page_storage import facts_in
from support.player import moves_to_finish
from support.static_site import FaultyHost, PlainHost, is_kept_offline, kept_files
from support.waiting import until

FRIENDS_GAME = finish(game_of(7))
CODE = share_code(FRIENDS_GAME.state)


def desktop_link(site):
    """Share gives no link to this computer, so it is asked for one to a site elsewhere."""
    message = golf("share", CODE, "--site", "https://golf.example.org/play").stdout
    return site + re.search(r"https://golf\.example\.org/play(\S+)", message)[1]


def numpy_in(root):
    return {file.name for file in root.rglob("numpy-*")}


def test_a_link_opens_the_same_cards_and_then_everything_plays_offline(root, visitor):
    with PlainHost(root) as host:
        player = visitor(host, MONITOR, tolerate=["ERR_CONNECTION", "ERR_FAILED"]).unwarned()
        page, asked = player.page, []
        page.context.on("request", lambda request: asked.append(request.url))
        page.goto(desktop_link(host.url))
        expect(page.get_by_role("heading", name="Deal 7")).to_be_visible()
        assert_accessible(page)
        player.press("same deal")
        player.sees(game_of(7))
        player.press("Menu")
        expect(page.get_by_role("button", name="Share")).to_be_visible()
        expect(page.get_by_role("button", name="Go live")).to_have_count(0)
        player.press("Home")
        until(lambda: is_kept_offline(page) and numpy_in(root) <= kept_files(page))
        # Another site of the origin empties the caches, and the next visit fills them again.
        whole = kept_files(page)
        page.evaluate(
            "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
        )
        page.reload()
        until(lambda: kept_files(page) >= whole)
        devtools = page.context.new_cdp_session(page)
        obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in obstacles} <= {"in-incognito"}
        assert all(url.startswith(host.url) for url in asked)

    devtools.send("Network.clearBrowserCache")
    page.reload()
    player.press("Deal 7")
    player.sees(game_of(7))
    player.keys("h")
    expect(page.locator(".hinted")).to_be_visible()
    player.rush(best_moves(7))
    expect(player.result().locator(".note.caddie")).to_be_visible()
    player.press("More")
    assert '"caddie":{' in player.download("Save as web page").path().read_text("utf-8")
    player.press("Close")
    player.press("Review")
    page.wait_for_selector(".plot polyline")
    assert len(facts_in(page, "finish")) == 1
    page.goto(desktop_link(host.url))
    player.press("replay")
    page.wait_for_selector(".pondering progress[value]")


def test_in_firefox_the_same_link_opens_and_its_hole_is_finished_offline(root, firefox):
    with FaultyHost(root) as host:
        host.held = "numpy"
        firefox.goto(desktop_link(host.url))
        firefox.press("same deal")
        expect_table(firefox, game_of(7).state.position)
        firefox.press("", "[data-stock]")
        expect_table(firefox, game_of(7, "d").state.position)
        until(lambda: is_kept_offline(firefox), timeout=200)
    address = firefox.evaluate("() => location.href")
    firefox.goto("about:blank")
    firefox.goto(address)
    expect_table(firefox, game_of(7, "d").state.position)
    firefox.keys(rest := moves_to_finish(game_of(7, "d")))
    strokes = game_of(7, f"d{rest}").state.position.strokes
    assert str(strokes) in firefox.text_of("dialog.result[open]:has(.badges)")


def test_a_page_that_cannot_run_the_engine_says_why(root, visitor):
    with FaultyHost(root) as host:
        old = visitor(host, locale="ko-KR")
        old.page.add_init_script("delete globalThis.DecompressionStream")
        old.visit().is_told("이 브라우저에서는 게임을 실행할 수 없어요")
    (index,) = root.rglob("index.html")
    from_disk = visitor(None, tolerate=["manifest", "ERR_FAILED"])
    from_disk.page.goto(index.as_uri())
    from_disk.is_told("must come from a web server")


def test_the_static_page_has_all_that_the_served_page_has(root):
    def carried(page):
        return set(re.findall(r'<script type="application/json".*?</script>', page))

    (index,) = root.rglob("index.html")
    assert carried(home_page(Language.ENGLISH).decode()) < carried(index.read_text("utf-8"))
    for name in ("play.js", "play.css"):
        (file,) = index.parent.glob(f"app/{name.replace('.', '.*.')}")
        assert file.read_text("utf-8") == assets()[name]


def test_the_manifest_and_the_preview_name_pictures_of_the_sizes_that_they_state(root, tmp_path):

    assert golf("site", tmp_path, "--url", "https://golf.example.org/play/").returncode == 0
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    preview = re.search(r'og:image" content="https://golf\.example\.org/play/([^"]+)"', page)
    assert Image.open(tmp_path / preview[1]).size == (1200, 630)
    for icon in json.loads((tmp_path / "manifest.webmanifest").read_bytes())["icons"]:
        assert "{}x{}".format(*Image.open(tmp_path / icon["src"]).size) == icon["sizes"]
