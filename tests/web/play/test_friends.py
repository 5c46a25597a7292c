"""Friends' links, a chat's leaderboard, and a daily played again: the page's joins to golf_play."""

import json
from datetime import UTC, date, datetime, timedelta

from playwright.sync_api import expect

from golf_core import Course, read_chat, share_code, signed_code
from golf_play import NewDaily, Player
from golf_solver import daily_course
from golf_text import Language
from golf_web.documents import export_page
from support.browser import MONITOR, assert_accessible
from support.games import best_moves, code_of, eight_under, first_legal_moves, game_of, moves_of
from support.layout import assert_usable_everywhere
from support.player import moves_to_finish

TODAY = date(2026, 12, 25)
CHRISTMAS = {"now": "2026-12-25T12:00Z", "timezone_id": "UTC"}
DAILY = daily_course(TODAY)
CLEAR, POOR = best_moves(DAILY), first_legal_moves(DAILY)
WORST = moves_to_finish(game_of(DAILY))
PANEL_OVERFLOW = "(panel) => panel.scrollHeight - panel.clientHeight"


def standings(player):
    return player.page.locator(".standings li:not(.caddie) b")


def look(player):
    assert_accessible(player.page)
    assert_usable_everywhere(player.page)


def kakaotalk(*messages):
    return "\n".join(f"[{sender}] [오후 3:05] {text}" for sender, text in messages)


def test_a_chat_becomes_a_leaderboard_that_one_link_brings_to_anybody(new_player):
    yesterdays = daily_course(TODAY - timedelta(1))
    chat = kakaotalk(
        ("민지", code_of(yesterdays, best_moves(yesterdays))),
        ("민지", f"비밀번호는 1234 {code_of(DAILY, CLEAR)}"),
        ("엄마", code_of(DAILY, WORST)[:-3]),
        ("준", signed_code(code_of(DAILY, POOR), "<b>Joon</b>")),
    )
    player, sent = new_player(**CHRISTMAS), []
    player.page.on("websocket", lambda line: line.on("framesent", lambda frame: sent.append(frame)))
    player.page.add_init_script("navigator.share = async ({ text }) => { window.sent = text }")
    player.visit().press("Settings")
    player.page.get_by_label("Nickname").fill("하늘")
    player.press("Close")
    player.press("Friends")
    player.press("Paste")
    player.page.get_by_role("textbox").fill(chat)
    player.press("Open the code")
    expect(player.page.locator(".damage")).to_contain_text("엄마")
    assert not [frame for frame in sent if isinstance(frame, bytes) and "비밀".encode() in frame]
    player.press("See the results")
    expect(player.page.locator(".week tbody th")).to_have_text(["1 민지", "2 <b>Joon</b>"])
    look(player)

    player.press("Daily 2026-12-25")
    player.press("민지")
    expect(player.page.get_by_role("dialog")).to_contain_text("once you have played")
    player.page.get_by_label("Their name").fill("언니")
    player.press("Save the name")
    expect(standings(player)).to_have_text(["언니", "<b>Joon</b>"])
    player.press("Play these cards")
    player.settled().keys(WORST)
    player.result()
    player.press("Leaderboard")
    expect(player.page.locator(".standings .caddie")).to_be_visible()
    expect(standings(player)).to_have_text(["언니", "<b>Joon</b>", "하늘"])
    player.press("언니")
    look(player)
    player.press("Watch the replay")
    expect(player.page.locator(".transport")).to_be_visible()
    player.press("Back")
    player.press("Share the leaderboard")
    message = player.page.wait_for_function("() => window.sent").json_value()
    player.press("Joon")
    player.press("Remove")
    expect(player.page.get_by_role("dialog")).to_contain_text("for good")
    player.press("Remove")
    expect(standings(player)).to_have_text(["언니", "하늘"])

    # A server on this computer gives no link, but bare codes.
    codes = [signed_code(c.code, c.name, for_link=True) for c in read_chat(message).codes]
    newcomer = new_player(MONITOR, **CHRISTMAS).visit(f"/#g/{'&'.join(codes)}")
    expect(standings(newcomer)).to_have_text(["민지", "<b>Joon</b>", "하늘"])


def test_a_friends_round_is_continued_compared_and_brought_up_to_date(new_player):
    course, holes = Course.of_round(2), moves_of(eight_under()).split("/")
    mine = moves_to_finish(game_of(course))
    player = new_player().visit(f"/?play={code_of(course, '')}")
    player.settled().keys(mine[:2])
    player.settled().visit(f"/#g/{code_of(course, holes[0][:9])}?by=Minji")
    player.press("Continue my game")
    player.settled().keys(mine[2:])
    expect(player.result()).to_contain_text("Minji · Not finished")

    player.visit(f"/g/{code_of(course, holes[0])}?by=Minji").visit()
    player.page.wait_for_function("() => !Object.keys(localStorage).join().includes('opened')")
    player.press("Continue")
    expect(player.result()).to_contain_text("Minji takes this hole")

    player.visit(f"/#g/{share_code(eight_under().state)}?by=Minji")
    expect(player.page.locator(".their-card")).to_contain_text("8 under par")
    look(player)
    player.press("Continue my game")
    expect(player.result()).to_contain_text("After 1 hole: you 34, Minji 3")
    expect(player.figure("caddie")).to_be_visible()
    assert player.result().locator(".panel").evaluate(PANEL_OVERFLOW) == 0
    player.press("Minji takes this hole")
    player.press("Watch their replay")
    expect(player.page.locator(".transport")).to_be_visible()
    player.page.go_back()
    expect(player.page.locator(".versus .score b")).to_have_text(["34", "3"])
    assert len(player.stored("friend")) == len(player.stored("game")) == 1


def test_a_finished_deal_is_compared_at_once_saved_as_a_page_or_played_again(player):
    line = moves_to_finish(game_of(1))
    player.visit(f"/?play={code_of(1, '')}").settled().keys(line)
    expect(player.result()).not_to_contain_text("friend")
    link = f"/#g/{code_of(1, best_moves(1))}"
    player.visit(link).press("Compare with mine")
    expect(player.result()).to_contain_text("Your friend wins")
    player.press("More")
    saved = player.download("Save as web page")
    assert saved.suggested_filename == "golf-deal-1.html"
    assert saved.path().read_bytes() == export_page(game_of(1, line).state, Language.ENGLISH)
    player.visit(link).press("Play it again")
    player.sees(game_of(1))
    player.visit("/#/records").press("Past games")
    player.press("Deal 1")
    player.result()
    player.sees(game_of(1, line))


def test_a_daily_keeps_its_first_try_and_its_best_whatever_is_imported_meanwhile(new_player):
    player = new_player(**CHRISTMAS).visit()
    player.press("Daily deal")
    player.settled().keys(POOR)
    expect(player.result()).to_contain_text("Next daily in 12 h 0 min")
    expect(player.figure("choices")).to_contain_text("+")
    player.press("Home")

    # The same game, cleared elsewhere, comes by Open while this one is still in hand.
    (id,) = player.stored("result")
    desktop = Player(now=lambda: datetime(2026, 12, 25, 12, tzinfo=UTC))
    cleared = desktop.open(NewDaily(TODAY))
    for move in CLEAR:
        cleared.move(move)
    records = json.loads(desktop.export_records().replace(cleared.state.start.id, id))
    records["results"][0]["touched"] += 1000
    player.press("Open")
    player.upload("Choose a file", json.dumps(records).encode())
    player.press("Import")
    player.is_told("Games improved by the file: 1.")
    expect(player.page.locator(".rating")).to_be_visible()

    player.press("December 25, On time")
    player.result()
    player.press("Try again")
    player.sees(game_of(DAILY))
    player.keys(WORST)
    best, first = (game_of(DAILY, moves).state.position.strokes for moves in (CLEAR, POOR))
    expect(player.result()).to_contain_text(f"Your best, {best} stroke".replace("-", "−"))
    expect(player.result()).to_contain_text(f"First try: {first} strokes")
    assert player.result().locator(".panel").evaluate(PANEL_OVERFLOW) == 0
    assert player.stored("result")[id]["outcome"]["strokes"] == [best]
