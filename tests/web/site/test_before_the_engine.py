"""Every way in plays while the engine is still on its way, and the engine then agrees."""

import json
import re
from datetime import date, datetime

from playwright.sync_api import expect

from golf_core import Course, share_code
from golf_solver import daily_course
from support.browser import MONITOR, assert_accessible, expect_table, table_on
from support.command import golf
from support.games import finish, game_of
from support.page_storage import facts_in, put, sample, stored_by
from support.player import Player, moves_to_finish
from support.static_site import FaultyHost
from support.waiting import until

NOON = datetime(2026, 12, 25, 12)
DAILY = daily_course(date(2026, 12, 25))
FRIENDS_CODE = share_code(finish(game_of(7)).state)


def shows(player, game):
    expect_table(player.page, game.state.position)


def untimed(replay):
    events = map(json.loads, replay.splitlines()[1:])
    return [{k: v for k, v in event.items() if k not in ("id", "began", "ms")} for event in events]


def test_nothing_is_lost_if_the_page_is_closed_before_the_engine_ever_came(root, visitor):
    with FaultyHost(root) as host:
        host.held = "wasm"
        player = visitor(host, MONITOR, saves_data=True)
        player.page.clock.set_fixed_time(NOON)
        player.visit(f"/#g/{FRIENDS_CODE}?by=Ann").press("same deal")
        shows(player, game_of(7))
        player.rush(line := moves_to_finish(game_of(7)))
        strokes = game_of(7, line).state.position.strokes
        expect(player.result()).to_contain_text(re.compile(f"{strokes} strokes.*follow once"))
        assert_accessible(player.page)
        player.press("Home")

        player.page.evaluate("[1, 2].forEach(() => document.querySelector('.daily').click())")
        shows(player, game_of(DAILY))
        player.keys("dd")
        player.visit().press("Round")
        until(lambda: table_on(player.page)["waste"])
        rounds = (log["events"][0]["course"].get("round") for log in player.stored("log").values())
        game = game_of(Course.of_round(next(filter(None, rounds))))
        player.rush(first_hole := moves_to_finish(game))
        player.press("Next hole")
        game = game_of(game.state.course, first_hole)
        game.next_hole()
        shows(player, game)

        context = player.page.context
        player.page.close()
        player = Player(context.new_page(), host).visit()
        expect(player.page.locator(".daily")).to_contain_text("Continue")
        player.press("Hole 2")
        shows(player, game)
        player.visit(f"/#g/{share_code(game_of(DAILY).state)}").press("same deal")
        shows(player, game_of(DAILY, "dd"))
        expect(player.page.locator(".toast.engine")).to_have_count(0)

        host.release.set()
        player.sees(game_of(DAILY, "dd"))
        finishes = facts_in(player.page, "finish")
        assert {(each["moves"], each.get("first_go")) for each in finishes} >= {
            (line, True),
            (first_hole, True),
        }
        assert "Ann" in [each.get("nickname") for each in facts_in(player.page, "friend-result")]
        logs = stored_by(player.page)["logs"]
        assert [log["pending"] for log in logs] == [[]] * 3


def test_a_hole_begun_before_the_engine_has_the_commands_log_and_result(root, visitor, tmp_path):
    file, rest = tmp_path / "game.golf", moves_to_finish(game_of(1, "d4d5"))
    assert golf("record", "--deal", 1, "--moves", f"d4urd5{rest}", "-o", file).returncode == 0
    with FaultyHost(root) as host:
        host.held = "wasm"
        player = visitor(host, MONITOR, saves_data=True).visit()
        player.press("Single hole")
        player.page.get_by_label("Deal by number").fill("1")
        player.press("Start")
        shows(player, game_of(1))
        player.keys("1")
        player.is_told("Only 9 or J goes on 10.")
        player.keys("d4zyd5")
        shows(player, game_of(1, "d4d5"))

        host.release.set()
        player.settled().rush(rest)
        player.result()
        player.press("More")
        saved = player.download("Save replay").path().read_bytes()
        assert untimed(saved) == untimed(file.read_bytes())
        (noted,) = facts_in(player.page, "finish")
        (hole,) = json.loads(golf("replay", file, "--json").stdout)["holes"]
        for figure in ("moves", "strokes", "longest_run", "undos"):
            assert noted[figure] == hole[figure]


def test_a_daily_in_the_journal_waits_for_the_engine_through_a_failed_download(root, visitor):
    with FaultyHost(root) as host:
        host.held = host.missing = "wasm-3"
        player = visitor(host, tolerate=["503"]).visit("/licences.txt")
        player.page.clock.set_fixed_time(NOON)
        put(player.page, {"facts": sample(3)["facts"]})
        player.visit().press("Daily")
        player.is_told("Waiting for the rest of the game")
        player.is_told(re.compile(r"[1-4]\.\d of [4-5]\.\d MB"))
        assert_accessible(player.page)

        host.release.set()
        player.is_told("could not be downloaded")
        assert stored_by(player.page)["logs"] == []
        host.missing = None
        player.press("Try again")
        expect(player.result()).to_contain_text("11 strokes")
        expect(player.page.locator(".toast.engine")).to_have_count(0)

        player.page.evaluate("(code) => location.hash = `g/${code}`", FRIENDS_CODE[:-3])
        expect(player.page.locator("dialog.bad-link")).to_contain_text(re.compile("cut|mistyped"))
