"""A phone's several browsers, each with a storage of its own, acted out in Chromium."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from golf_core import share_code
from support.browser import assert_accessible
from support.games import finish, game_of
from support.layout import assert_usable_everywhere
from support.player import moves_to_finish

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
COUNT_PERSIST = "navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1)"


def finish_deal(player, number):
    player.visit(f"/?play={share_code(game_of(number).state)}").settled()
    assert not player.page.evaluate("window.asked")
    player.rush(moves_to_finish(game_of(number)))
    player.result()


def copied(player):
    player.is_told("Copied")
    return player.page.evaluate("navigator.clipboard.readText()")


def test_results_go_from_a_chat_app_to_safari_and_on_to_the_home_screen(new_player):
    chatting = new_player(user_agent=f"{IPHONE} KAKAOTALK 10.8.0")
    chatting.page.add_init_script(COUNT_PERSIST)
    finish_deal(chatting, 1)
    chatting.is_told("stay inside this chat app")
    assert chatting.page.evaluate("window.asked") == 1
    chatting.press("Move them")
    way_out = urlsplit(chatting.control("Open in my browser", "link").get_attribute("href"))
    assert way_out[:3] == ("kakaotalk", "web", "/openExternal")
    assert_accessible(chatting.page)
    (link,) = parse_qs(way_out.query)["url"]
    finish_deal(chatting, 2)
    expect(chatting.page.locator(".toast")).to_have_count(0)
    assert not chatting.page.evaluate("window.asked")

    safari = new_player(**CLIPBOARD)
    safari.page.add_init_script("navigator.standalone = false")
    safari.page.goto(link[:-20])
    safari.is_told("cut short")
    safari.page.goto(link)
    safari.press("Import")
    expect(safari.figure("played")).to_have_text("1")
    safari.visit().press("Settings")
    safari.press("Copy for the home screen")
    safari.press("Copy my records")
    records = copied(safari)

    home = new_player(**CLIPBOARD)
    home.page.add_init_script("navigator.standalone = true")
    home.visit().control("Paste").wait_for()
    home.page.reload()
    home.control("Paste").wait_for()
    assert_usable_everywhere(home.page)
    home.page.evaluate("(text) => navigator.clipboard.writeText(text)", records)
    home.press("Paste")
    home.press("Import")
    expect(home.figure("played")).to_have_text("1")
    home.visit().press("Settings")
    home.press("Bring your records")
    message = share_code(finish(game_of(7)).state)
    home.page.evaluate("(text) => navigator.clipboard.writeText(text)", message)
    home.press("Paste")
    home.press("same deal")
    home.sees(game_of(7))
