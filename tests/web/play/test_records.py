"""What a browser keeps: the calendar by its own date, export and import, and storage that fails."""

import json
from datetime import date

import pytest
from playwright.sync_api import expect

from golf_solver import daily_course
from support.browser import MONITOR, PHONE, TALL_PHONE
from support.games import game_of
from support.player import moves_to_finish
from support.reference import SAMPLES

LINE = moves_to_finish(game_of(1))
RECORDS = (SAMPLES / "browser-records-v1.json").read_text(encoding="utf-8")
STORAGE = json.loads((SAMPLES / "browser-storage-v1.json").read_text(encoding="utf-8"))
CHRISTMAS = {"now": "2026-12-25T12:00Z", "timezone_id": "UTC"}


def daily_of(day):
    return game_of(daily_course(date.fromisoformat(day)))


def put(player, entries):
    player.page.evaluate("(entries) => Object.assign(localStorage, entries) && null", entries)
    player.page.reload()


def wait_for_the_handicap(player):
    expect(player.page.locator(".rating")).to_be_visible()
    expect(player.page.locator(".at-work")).to_be_hidden()


def day_in_calendar(player, day):
    return player.page.locator(f'[data-date="{day}"]')


@pytest.mark.parametrize(
    ("device", "zone", "offset", "day", "next_day"),
    [
        (PHONE, "Asia/Seoul", "+09:00", "2026-12-25", "2026-12-26"),
        # The clocks went forward that morning, so the day had only 23 hours.
        (TALL_PHONE, "America/Los_Angeles", "-07:00", "2026-03-08", "2026-03-09"),
        (MONITOR, "America/Los_Angeles", "-08:00", "2026-12-24", "2026-12-25"),
    ],
)
def test_a_daily_across_midnight_counts_for_its_own_date(
    new_player, device, zone, offset, day, next_day
):
    player = new_player(device, now=f"{day}T23:59{offset}", timezone_id=zone).visit()
    waiting = player.page.context.new_page()
    waiting.goto(player.server.url)
    expect(waiting.locator(".leaf b")).to_have_text(str(int(day[-2:])))
    player.press("Daily deal")
    player.sees(daily_of(day))
    player.page.clock.set_fixed_time(f"{next_day}T00:01{offset}")
    expect(waiting.locator(".leaf b")).to_have_text(str(int(next_day[-2:])))
    player.keys(moves_to_finish(daily_of(day)))
    expect(player.result()).to_contain_text("1-day streak")
    player.visit("/#/records")
    assert "On time" in day_in_calendar(player, day).get_attribute("aria-label")
    player.hit(day_in_calendar(player, next_day))
    player.sees(daily_of(next_day))


def test_a_past_daily_is_late_tomorrows_counts_and_a_later_one_is_practice(new_player):
    player = new_player(**CHRISTMAS)
    for day, badge in (
        ("2026-12-23", "Late"),
        ("2026-12-26", "Unaided"),
        ("2026-12-27", "Practice"),
    ):
        player.visit(f"/?daily={day}").settled().keys(moves_to_finish(daily_of(day)))
        expect(player.result().locator(".badges")).to_contain_text(badge)
    dailies = sorted(result["outcome"]["daily"] for result in player.stored("result").values())
    assert dailies == ["2026-12-23", "2026-12-26"]


@pytest.mark.parametrize("version", [1, 2])
def test_each_versions_storage_still_opens(new_player, version):
    player = new_player(**CHRISTMAS).visit()
    put(player, json.loads((SAMPLES / f"browser-storage-v{version}.json").read_bytes()))
    expect(player.page.locator("html.four-colour .daily")).to_contain_text("2-day streak")
    expect(player.page.get_by_role("radio", name="A·K wrap")).to_be_checked()
    player.press("Continue")
    # Its last draw had not been answered when the sample was taken.
    player.sees(game_of(1, "ddd"))
    kept = [*player.stored("game").values(), *player.stored("result").values()]
    assert [entry["v"] for entry in kept] == [2] * 7
    player.visit("/#/records")
    expect(player.figure("played")).to_have_text("3")
    expect(player.figure("unaided-played")).to_have_text("3")


def test_records_move_to_another_browser_and_merge_without_doubling(new_player):
    home = new_player(**CHRISTMAS).visit("/#/records")
    home.upload("Import", RECORDS.encode())
    home.is_told("Games in the file: 3. New here: 3.")
    expect(home.page.locator(".streak")).to_have_text("2-day streak")
    home.visit().deal(1).keys(LINE)
    home.result()
    wait_for_the_handicap(home.visit("/#/records"))
    exported = home.download("Export").path().read_bytes()

    away = new_player(**CHRISTMAS).visit("/#/records")
    away.upload("Import", RECORDS.replace("\n", "\r\n").encode("utf-16"))
    expect(away.figure("played")).to_have_text("3")
    away.upload("Import", exported)
    away.is_told("Games in the file: 4. New here: 1.")
    expect(away.figure("played")).to_have_text("4")
    wait_for_the_handicap(away)
    assert away.stored("result") == home.stored("result")


def test_an_imported_daily_shows_its_result_and_still_counts_once(new_player):
    player = new_player(**CHRISTMAS).visit("/#/records")
    player.upload("Import", RECORDS.encode())
    player.press("December 24, On time")
    player.result()
    player.press("Undo")
    player.press("Redo")
    player.result()
    player.press("Close")
    player.press("Back")
    expect(player.figure("played")).to_have_text("3")
    expect(player.page.locator(".streak")).to_have_text("2-day streak")


def test_a_cut_records_file_is_refused_whole(player):
    player.press("Records")
    player.upload("Import", RECORDS[:-20].encode())
    player.is_told("cut short or damaged")
    assert player.stored("result") == {}


def test_ten_thousand_results_are_imported_and_counted(new_player):
    (sample,) = (one for one in json.loads(RECORDS)["results"] if "code" not in one)
    results = [
        {**sample, "outcome": {**sample["outcome"], "id": f"{n:032}"}} for n in range(10_000)
    ]
    player = new_player().visit("/#/records")
    player.upload("Import", json.dumps({**json.loads(RECORDS), "results": results}).encode())
    expect(player.figure("played")).to_have_text("10000")


def test_with_storage_blocked_there_is_a_notice_and_play_goes_on(new_player):
    player = new_player()
    player.page.add_init_script(
        """const get = () => { throw new DOMException("denied", "SecurityError") };
        Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });"""
    )
    player.visit().is_told("blocks storage")
    player.deal(1).keys(LINE)
    player.result()
    player.visit("/#/records")
    expect(player.figure("played")).to_have_text("1")


def test_with_storage_full_there_is_a_notice_and_all_is_saved_once_there_is_room(player):
    player.page.evaluate(
        """() => {
            for (let size = 2 ** 22, n = 0; size >= 1; n++)
                try { localStorage[`x${n}`] = "x".repeat(size) } catch { size /= 2 }
        }"""
    )
    player.deal(1).is_told("storage is full")
    player.moves("d")
    player.sees(game_of(1, "d"))
    player.page.evaluate("localStorage.removeItem('x0')")
    player.moves("d")
    player.settled().page.reload()
    player.sees(game_of(1, "dd"))


def test_damaged_entries_are_set_aside_and_the_rest_stand(new_player):
    player = new_player(**CHRISTMAS).visit()
    today = json.loads((SAMPLES / "browser-storage-v2.json").read_bytes())
    game = next(key for key, text in STORAGE.items() if '"finished":false' in text)
    wrong = {"v": 1, "touched": 1, "outcome": {"id": "b", "rule": "chess"}}
    damage = {
        "golf.settings": "\0\0\0",
        "golf.result.a": '{"v":1,"outco',
        "golf.result.b": json.dumps(wrong),
        "golf.friend.d": '{"v":1,"course":"daily 2026-12-25 1"}',
        "golf.game.c": '{"v":1,"events":7}',
        game: today[game].replace('"deal":1,"board"', '"deal":2,"board"'),
    }
    put(player, {**STORAGE, **damage})
    player.is_told("set aside")
    expect(player.page.locator(".daily")).to_contain_text("2-day streak")
    player.press("Continue")
    expect(player.page.get_by_role("button", name="Continue")).to_have_count(0)
    player.deal(1)
    kept = player.page.evaluate("Object.entries(localStorage)")
    assert {text for key, text in kept if key.startswith("golf.damaged.")} == set(damage.values())


def test_what_a_newer_version_saved_is_left_alone(player):
    newer = '{"v":2,"rule":{"name":"wrap"}}'
    put(player, {"golf.settings": newer})
    player.is_told("newer version")
    player.press("King stops", role="radio")
    player.deal(1)
    assert player.page.evaluate("localStorage['golf.settings']") == newer
    assert player.page.context.cookies() == []
