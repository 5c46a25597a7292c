"""A player at a real window, and friends in Chromium, who share nothing but messages and files."""

from datetime import date

import pytest
from playwright.sync_api import expect

from golf_core import Course
from golf_solver import daily_course
from support.browser import PHONE
from support.games import best_moves, first_legal_moves, game_of
from support.player import Player, moves_to_finish
from support.servers import Server

SITE, TODAY = "https://golf.example/play", date(2026, 12, 25)
DAILY = daily_course(TODAY)
# As on a phone, where Share hands the message to the system.
SHARE_SHEET = "navigator.share = async ({ text }) => { window.sent = text }"


@pytest.fixture(scope="module")
def server():
    with Server("--site", SITE) as server:
        yield server


@pytest.fixture
def at_window(display, launch):
    return launch(calendar=lambda: TODAY)


@pytest.fixture
def in_browser(open_page, server):
    def in_browser(path="/"):
        page = open_page(**PHONE, reduced_motion="reduce", timezone_id="UTC")
        page.clock.set_fixed_time(f"{TODAY}T12:00Z")
        page.add_init_script(SHARE_SHEET)
        return Player(page, server).visit(path)

    return in_browser


def sent_by(player, button):
    player.page.evaluate("window.sent = null")
    player.press(button)
    return player.page.wait_for_function("() => window.sent").json_value()


def path_in(message):
    return message.splitlines()[-1].removeprefix(SITE)


def expect_standings(player, rows):
    shown = player.page.locator(".standings li:not(.caddie)")
    expect(shown.locator("b")).to_have_text([row.name for row in rows])
    expect(shown).to_contain_text([row.score for row in rows])


def test_three_players_see_one_leaderboard_and_a_fourth_gets_it_from_one_link(
    at_window, in_browser
):
    at_window.app.change(nickname="Ann", site=SITE)
    at_window.press("Daily deal")
    at_window.settle()
    at_window.moves(first_legal_moves(DAILY))
    at_window.settle()
    at_window.press("Share result")
    chat, friends = [at_window.clipboard()], []
    for name, moves in (("보라", best_moves(DAILY)), ("Cy", moves_to_finish(game_of(DAILY)))):
        friends.append(friend := in_browser())
        friend.press("Settings")
        friend.page.get_by_label("Nickname").fill(name)
        friend.press("Close")
        friend.visit(path_in(chat[0])).press("Play the same deal")
        friend.settled().keys(moves)
        expect(friend.result()).to_contain_text("win")
        chat.append(sent_by(friend, "Share result"))

    at_window.copy("\n".join(chat))
    at_window.keys("ctrl+v")
    at_window.settle()
    rows = at_window.app.screen.board.rows
    assert [row.name for row in rows] == ["보라", "Ann", "Cy"]
    for friend in friends:
        friend.visit().press("Open")
        friend.page.get_by_role("textbox").fill("\n".join(chat))
        friend.press("Open the code")
        expect_standings(friend, rows)
    expect_standings(in_browser(path_in(sent_by(friends[0], "Share the leaderboard"))), rows)


def test_records_go_from_the_window_to_a_browser_and_back_twice(at_window, in_browser, home):
    browser = in_browser()
    for trip in (1, 2):
        at_window.app.begin(Course.of_deal(trip))
        at_window.moves(best_moves(trip))
        at_window.settle()
        at_window.app.show_records()
        at_window.press("Export")
        browser.visit().deal(10 + trip).keys(moves_to_finish(game_of(10 + trip)))
        browser.result()
        browser.visit("/#/records")
        exported = max((home / "replays").iterdir(), key=lambda path: path.stat().st_mtime_ns)
        browser.upload("Import", exported.read_bytes())
        browser.is_told("New here: 1.")
        at_window.app.open_shared(str(browser.download("Export").path()))
        at_window.press("Import")
        at_window.settle()
        texts = at_window.texts()
        figures = {"played": "Holes finished", "best": "Fewest strokes", "average": "Average"}
        for key, label in figures.items():
            expect(browser.figure(key).first).to_have_text(texts[texts.index(label) + 1])
        assert texts[texts.index("Holes finished") + 1] == str(2 * trip)
