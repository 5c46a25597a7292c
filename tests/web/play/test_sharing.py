"""Links, share text, replay files and going live, between the browser and everything else."""

from playwright.sync_api import expect

from golf_core import replay_file, scorecard, share_code
from support.browser import launch
from support.command import golf_json
from support.games import best_moves, code_of, finish, game_of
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
    player.settled().rush(LINE)
    lead = scorecard(game_of(1, LINE).state).strokes - scorecard(friend.state).strokes
    expect(player.result()).to_contain_text(f"wins by {lead}")


def test_a_link_with_several_results_opens_their_leaderboard(player):
    links = [f"{code_of(1, LINE)}?by=Ann", f"{code_of(1, best_moves(1))}?by=Bo"]
    player.visit(f"/#g/{'&'.join(links)}")
    expect(player.page.locator(".leaderboard li b")).to_have_text(["Bo", "Ann", "Caddie"])


def test_a_bad_link_says_why_in_a_players_words_and_leads_to_the_start_screen(player):
    code = share_code(game_of(1).state)
    for link, reason in [
        ("?code=GOLF1-0000000000000000", "mistyped or cut short"),
        (f"?code={code}&hole=0&moves=9", "no such hole or move"),
        (f"?code={code}&hole=x&moves=-1", "does not name a hole and a move"),
        ("?daily=garbage", "does not name a date"),
        ("?daily=2026-02-30", "does not name a date"),
        ("?lang=en#/@show-week=%7B%22day%22%3A%22garbage%22%7D", "cannot make sense"),
        ("?lang=en#/game/nowhere", "not kept"),
    ]:
        player.visit(f"/{link}").is_told(reason)
        expect(player.page.locator("body:not(:has(dialog)) .daily")).to_be_visible()


def test_share_uses_the_phones_share_sheet_and_leads_to_the_site(new_player):
    with Server("--site", "https://golf.example.org/play") as server:
        player = new_player(at=server, tolerate=["WebSocket connection"])
        player.page.add_init_script("navigator.share = async ({ text }) => { window.sent = text }")
        player.visit_deal(1).rush(LINE)
        player.result()
        player.press("Share result")
        player.press("Share without a name")
        text = player.page.wait_for_function("() => window.sent").json_value()
    assert f"https://golf.example.org/play/#g/{share_code(game_of(1, LINE).state)}?" in text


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


def test_a_saved_game_opens_on_the_desktop(new_player):
    player = new_player()
    player.unwarned().visit_deal(1).keys("dz")
    player.rush(LINE)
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
    player.press("Play the same deal")
    player.sees(game_of(1))
