import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golf_core import GolfError, Malformed, signed_code
from golf_play.records_file import read_records_file
from golf_play.trouble import Trouble
from support.games import best_moves, code_of, first_legal_moves
from support.reference import SAMPLES

VERSION_1 = (SAMPLES / "browser-records-v1.json").read_text(encoding="utf-8")
VERSION_2 = (SAMPLES / "records-v2.json").read_text(encoding="utf-8")


def figures(front_end):
    return [front_end.ask(type) for type in ("progress", "past-games", "leaderboards", "week")]


def cause_of(content):
    with pytest.raises(GolfError) as refusal:
        read_records_file(content)
    return refusal.value.cause


def test_records_go_from_desktop_to_browser_and_back_twice_with_the_same_figures(new_player, clock):
    desktop, browser = new_player().desktop, new_player().browser
    for trip in (0, 1):
        for deal, front_end in enumerate((desktop, browser), start=1 + 2 * trip):
            clock.pass_(hours=1)
            front_end.open({"type": "new-deal", "rule": "standard", "number": deal})
            front_end.play(first_legal_moves(deal))
            front_end.ask("receive", signed_code(code_of(deal, best_moves(deal)), "Al"))
        browser.ask("import-records", desktop.ask("export-records"))
        imported = desktop.ask("import-records", browser.ask("export-records"))
        assert (imported["added"], imported["friends"]) == (1, 1)
        assert figures(desktop) == figures(browser)
    assert desktop.ask("export-records") == browser.ask("export-records")
    assert desktop.ask("progress")["records"]["rules"]["standard"]["played"] == 4


def test_an_imported_game_opens_from_its_code_and_still_counts_once(me):
    me.ask("import-records", VERSION_2)
    before = me.ask("progress")
    for game in me.ask("past-games")["games"]:
        me.take_up(game["id"])
        me.play("ur")
    assert me.ask("progress") == before


def test_the_frozen_version_1_file_opens_whole(me):
    imported = me.ask("import-records", VERSION_1)
    assert imported["found"] == imported["added"] == len(json.loads(VERSION_1)["results"])
    holes = sum(len(result["outcome"]["strokes"]) for result in json.loads(VERSION_1)["results"])
    assert sum(rule["played"] for rule in me.ask("progress")["records"]["rules"].values()) == holes


def test_the_frozen_version_2_file_opens_whole(me):
    me.ask("import-records", VERSION_2)
    assert me.ask("export-records") == VERSION_2
    progress = me.ask("progress")
    assert progress["records"]["attendance"] == [str(date(2026, 12, 25))]
    assert (progress["handicap"]["strokes"], me.ask("week")["rows"][1]["name"]) == (2.5, "엄마")


def test_a_records_file_given_to_open_is_offered_to_import(me):
    assert me.ask("receive", VERSION_2)["is_records_file"]
    assert me.ask("leaderboards") == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp949"])
@pytest.mark.parametrize("text", [VERSION_1, VERSION_2], ids=["1", "2"])
def test_a_records_file_reads_the_same_however_it_was_saved(text, encoding):
    indented = json.dumps(json.loads(text), indent=4, ensure_ascii=False)
    resaved = f"내 기록\n```json\n{indented}\n```\n".replace("\n", "\r\n")
    assert read_records_file(resaved.encode(encoding)) == read_records_file(text)


def test_a_score_that_its_moves_do_not_give_is_refused():
    edited = json.loads(VERSION_2)
    edited["results"][0]["outcome"]["strokes"][0] -= 1
    assert cause_of(json.dumps(edited)) is Trouble.BAD_RECORDS_FILE


def test_a_records_file_from_a_newer_version_says_so():
    assert cause_of('{"format": "golf-records", "version": 3, "results": {}}') is Malformed.TOO_NEW


@given(st.integers(0, len(VERSION_2)), st.binary(max_size=6), st.integers(0, 3))
def test_no_damage_to_a_file_raises_anything_but_a_refusal(at, junk, cut):
    sound = VERSION_2.encode()
    try:
        assert read_records_file(sound[:at] + junk + sound[at + cut :]).results
    except GolfError as refusal:
        assert refusal.reason
