"""What a browser keeps: every version of it opens, and storage that fails is told of."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from golf_core import share_code
from golf_play import Player as LibraryPlayer
from golf_play import commands
from support.games import finish, game_of
from support.page_storage import facts_in, put, sample, stored_by
from support.player import Player, moves_to_finish

CHRISTMAS = datetime(2026, 12, 25, 12)
LINE = moves_to_finish(game_of(1))
OLD_KINDS = ("golf.game.", "golf.result.", "golf.friend.", "golf.start")
REFUSE = """() => {
    const { add } = IDBObjectStore.prototype;
    window.room = 0;
    IDBObjectStore.prototype.add = function (record) {
        if (record.text?.length > room) throw new DOMException("full", "QuotaExceededError");
        return add.call(this, record);
    };
}"""


def arriving_with(new_player, stored):
    player = new_player(now=CHRISTMAS).visit("/healthz")
    put(player.page, stored)
    return player.visit()


def old_entries(player):
    kept = stored_by(player.page)["localStorage"]
    return [key for key in kept if key.startswith(OLD_KINDS) and key != "golf.start-page"]


def expect_the_samples_records(player):
    expect(player.page.locator("html.four-colour .daily")).to_contain_text("2-day streak")
    expect(player.page.get_by_role("radio", name="A·K wrap")).to_be_checked()
    player.press("Records")
    expect(player.page.locator("dialog.records")).to_be_visible()
    player.press("Standard")
    expect(player.page.locator("dt:text('Holes finished') + dd")).to_have_text("3")
    expect(player.page.locator("dt:text('Fewest strokes') + dd")).to_have_text("4")
    player.press("Close")


@pytest.mark.parametrize("version", [1, 2, 3])
def test_each_versions_storage_opens_whole(new_player, version):
    player = arriving_with(new_player, sample(version))
    expect_the_samples_records(player)
    assert old_entries(player) == []
    assert len(stored_by(player.page)["logs"]) == 4
    assert len(facts_in(player.page, "friend-result")) == (version > 1)
    assert {"golf.link", "golf.broadcast"} & set(sample(version)["localStorage"]) <= set(
        stored_by(player.page)["localStorage"]
    )
    player.press("Continue")
    # Its last draw had not been answered when the sample was taken.
    player.sees(game_of(1, "ddd"))


def test_an_old_tab_may_write_after_the_migration(new_player):
    player = arriving_with(new_player, sample(2))
    player.press("Continue")
    player.settled().moves("d")
    player.sees(game_of(1, "dddd"))
    old_tab = Player(player.page.context.new_page(), player.server).visit("/healthz")
    put(old_tab.page, sample(1))
    put(old_tab.page, sample(2))
    player.visit()
    player.page.wait_for_function("() => !Object.keys(localStorage).join().includes('golf.game.')")
    expect_the_samples_records(player)
    player.press("Continue")
    player.sees(game_of(1, "dddd"))


def test_moves_behind_a_finish_whose_answer_was_lost_are_kept(new_player):
    stored = sample(3)
    log = next(each for each in stored["logs"] if each["brief"]["course"].get("deal") == 2)
    last = log["events"].pop()
    log["pending"] = [{"type": "play", "column": 5, "card": last["card"]}, {"type": "undo"}]
    player = arriving_with(new_player, stored).visit(f"/#/game/{log['id']}").settled()
    assert player.log() == [event["type"] for event in [*log["events"], *log["pending"]]]


def test_each_damaged_entry_is_set_aside_alone_and_counted(new_player):
    stored = sample(3)
    batch = next(each for each in stored["facts"] if '"friend-result"' in each["text"])
    line = next(each for each in batch["text"].splitlines() if '"friend-result"' in each)
    mistyped = line.replace("GOLF1-4", "GOLF1-5")
    batch["text"] = batch["text"].replace(line, mistyped)
    stored["logs"].append({"id": "cut", "open": 1, "events": 7})
    stored["localStorage"] |= {"golf.log.x": '{"v":3,"eve', "golf.result.y": '{"v":2,"outco'}
    player = arriving_with(new_player, stored)
    player.is_told("4 entries saved in this browser were damaged")
    expect_the_samples_records(player)
    aside = stored_by(player.page)["damaged"]
    assert len(aside) == 4 and mistyped in aside
    assert facts_in(player.page, "friend-result") == []


def test_a_log_that_the_engine_refuses_is_set_aside(new_player):
    stored = sample(3)
    (name,) = (key for key in stored["localStorage"] if key.startswith("golf.log."))
    text = stored["localStorage"][name]
    stored["localStorage"][name] = text.replace('"deal":1,"board"', '"deal":2,"board"')
    stored["logs"] = [log for log in stored["logs"] if "open" not in log]
    player = arriving_with(new_player, stored)
    player.is_told("1 entry saved in this browser was damaged")
    expect(player.page.get_by_role("button", name="Continue")).to_have_count(0)
    expect_the_samples_records(player)


def test_with_storage_blocked_there_is_a_notice_and_play_goes_on(new_player):
    player = new_player()
    player.page.add_init_script(
        """const get = () => { throw new DOMException("denied", "SecurityError") };
        for (const name of ["localStorage", "sessionStorage", "indexedDB"])
            Object.defineProperty(window, name, { get });"""
    )
    player.visit().is_told("blocks storage")
    player.deal(1).rush(LINE)
    expect(player.result()).to_contain_text("First go")


def test_a_full_local_storage_costs_no_move(player):
    player.page.evaluate(
        """() => {
            for (let size = 2 ** 22, n = 0; size >= 1; n++)
                try { localStorage[`x${n}`] = "x".repeat(size) } catch { size /= 2 }
        }"""
    )
    player.deal(1).moves("dd")
    player.sees(game_of(1, "dd"))
    stored_by(player.page)
    player.page.reload()
    player.sees(game_of(1, "dd"))


def test_an_import_that_does_not_fit_says_so_and_a_finish_waits_for_room(player):
    other = LibraryPlayer()
    codes = (f"{share_code(finish(game_of(n)).state)}?by=Ann" for n in range(2, 12))
    other.do(commands.Keep("\n\n".join(codes).encode()))
    records = other.do(commands.ExportRecords()).text.encode()

    player.page.evaluate(REFUSE)
    player.deal(1).keys(LINE[0])
    player.is_told("storage is full")
    player.rush(LINE[1:])
    player.settled().result()
    player.page.reload()
    player.result()
    player.settled()
    assert len(facts_in(player.page, "finish")) == 1

    player.page.evaluate(REFUSE)
    player.visit("/#/@show-records")
    player.upload("Import", records)
    player.is_told("could not store all of that")
    expect(player.page.locator(".toast", has_text="10")).to_have_count(0)
    player.page.evaluate("room = Infinity")
    player.upload("Import", records)
    player.is_told("here already")
    assert len(facts_in(player.page, "friend-result")) == 10


def test_what_a_newer_version_saved_is_left_alone(new_player):
    newer = json.dumps({"v": 2, "rule": {"name": "wrap"}})
    player = arriving_with(new_player, {"localStorage": {"golf.settings": newer}})
    player.is_told("newer version")
    player.press("King stops", role="radio")
    player.deal(1)
    assert player.page.evaluate("localStorage['golf.settings']") == newer
    assert player.page.context.cookies() == []
