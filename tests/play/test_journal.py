"""Journals merge by union, and travel in the records file."""

import json
from datetime import date, timedelta
from itertools import pairwise

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from golf_core import GolfError, Malformed, Rule
from golf_play import commands
from golf_play.journal.lines import line_of_fields
from golf_play.journal.records_file import records_file
from golf_play.journal.store import MemoryStore
from golf_play.trouble import Trouble
from support.games import best_moves, first_legal_moves
from support.golfers import (
    CLEAR,
    DAILY,
    HOLES,
    POOR,
    ROUND,
    Clock,
    Golfer,
    again,
    chat,
    key_of,
    rows_of,
    sent,
)
from support.reference import SAMPLES

VERSION_1, VERSION_2, VERSION_3 = (
    (SAMPLES / name).read_text(encoding="utf-8")
    for name in ("browser-records-v1.json", "records-v2.json", "records-v3.json")
)
REPORTS = [
    *(commands.ShowRecords(tab) for tab in ("scores", "calendar", "games")),
    *(commands.ShowLeaderboard(key_of(DAILY), each) for each in ("first", "best")),
    *(commands.ShowStart(), commands.ShowFriends(), commands.ShowWeek()),
]


def reports(me):
    return [me.progress(), *map(me.ask, REPORTS)]


def lines_of(me):
    return list(me.player.context.journal.lines.values())


def three_devices():
    """They disagree about a daily, a deal, a round and a friend."""
    clock = Clock()
    phone, desk, tablet = (Golfer(clock, "Me", seed) for seed in range(3))
    desk.daily("dd")
    phone.daily(POOR + again(POOR) + CLEAR)
    tablet.daily("h" + CLEAR)
    id = phone.round(HOLES[:2]).start.id
    desk.import_(phone.export())
    desk.ask(commands.TakeUp(id))
    desk.play(again(HOLES[1]) + first_legal_moves(ROUND.hole(1)) + "/" + HOLES[2])
    phone.play("/" + first_legal_moves(ROUND.hole(2)))
    for me, name in ((phone, "Mum"), (tablet, "엄마")):
        me.deal(2, best_moves(2) if me is phone else first_legal_moves(2))
        me.read(
            chat(
                ("Al", sent(DAILY, "du" + POOR)),
                ("Bo", sent(DAILY, CLEAR, "B")),
                ("Me", me.message()),
            )
        )
        me.ask(commands.NameFriend(me.friend("Al"), name))
    desk.read(sent(DAILY, "h" + POOR, "B"))
    desk.ask(commands.DropFriend(desk.friend("B")))
    return sorted({line for me in (phone, desk, tablet) for line in lines_of(me)})


LINES = three_devices()
MERGED = reports(Golfer(Clock(), "Me", store=MemoryStore(LINES)))


@given(st.permutations(LINES + LINES[::3]), st.lists(st.integers(0, len(LINES)), max_size=4))
def test_journals_merged_in_any_order_or_grouping_give_the_same_reports(lines, cuts):
    me, places = Golfer(Clock(), "Me"), [0, *sorted(cuts), len(lines)]
    for start, end in pairwise(places):
        assert me.import_(records_file(lines[start:end])).damaged == 0
    assert reports(me) == MERGED
    assert reports(Golfer(Clock(), "Me", store=MemoryStore(lines))) == MERGED


def test_a_round_that_gains_two_holes_elsewhere_continues_after_them(golfer):
    phone, desk = golfer(), golfer()
    id = phone.round(HOLES[:1]).start.id
    desk.import_(phone.export())
    desk.ask(commands.TakeUp(desk.continuations()[0].id))
    desk.play("/" + "/".join(HOLES[1:3]) + "/")
    phone.import_(desk.export())
    assert [(game.id, game.progress) for game in phone.continuations()] == [(id, "Hole 4 of 9")]
    assert len(phone.ask(commands.TakeUp(id)).state.sealed) == 3
    phone.play("/".join(HOLES[3:]))
    assert (phone.standard().best_round, phone.board(ROUND)) == (37, [("1", "You", "37")])


@pytest.mark.parametrize("moves", [(POOR, CLEAR), (CLEAR, POOR)])
def test_two_games_of_one_daily_count_once_by_the_better(golfer, moves):
    me, other = golfer(), golfer()
    me.daily(moves[0])
    other.daily(moves[1])
    me.import_(other.export())
    assert (me.standard().played, me.ask(commands.ShowStart()).today.score.text) == (1, "−1")
    assert me.daily().position.strokes == -1


def test_an_import_says_what_is_new_and_a_second_adds_nothing(me):
    assert me.import_(VERSION_2).text == "Added 2 games. Added 2 results of friends."
    before = me.export()
    assert me.import_(VERSION_2).text == "Every game in the file is here already."
    assert me.export() == before


def test_an_imported_game_opens_from_its_moves_and_still_counts_once(me):
    me.import_(VERSION_2)
    before = me.progress()
    for row in rows_of(me.ask(commands.ShowRecords("games"))):
        me.ask(commands.TakeUp(row.does.game))
        me.play("ur")
    assert me.progress() == before


def test_the_frozen_version_1_file_opens_whole(me):
    results = json.loads(VERSION_1)["results"]
    assert me.import_(VERSION_1).games == len(results)
    holes = sum(len(result["outcome"]["strokes"]) for result in results)
    assert sum(rule.played for rule in me.progress().records.rules.values()) == holes
    assert len(rows_of(me.ask(commands.ShowRecords("games")))) == len(results)


@pytest.mark.parametrize("text", [VERSION_2, VERSION_3], ids=["2", "3"])
def test_the_frozen_later_files_open_whole(me, text):
    assert me.import_(text).damaged == 0
    progress = me.progress()
    figures, record = progress.rules[Rule.STANDARD], me.standard()
    assert (record.played, record.best, record.best_round) == (10, -2, 37)
    assert (progress.records.attendance, progress.handicap.strokes) == ((date(2026, 12, 25),), 2.5)
    assert (figures.unaided.best, figures.first_goes.best, figures.longest_run) == (11, 11, 10)
    assert me.board(finishes="best") == [("1", "엄마", "−1"), ("1", "You", "−1")]
    assert me.friend("엄마") and len(me.rows(1)) == 1
    assert "민수" not in me.ask(commands.ShareLeaderboard(key_of(DAILY))).message.text


def test_the_frozen_version_3_file_is_exported_as_it_was(me):
    me.import_(VERSION_3)
    assert me.export() == VERSION_3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp949"])
@pytest.mark.parametrize("text", [VERSION_1, VERSION_2, VERSION_3], ids=["1", "2", "3"])
def test_a_records_file_reads_the_same_however_it_was_saved(golfer, text, encoding):
    indented = json.dumps(json.loads(text), indent=4, ensure_ascii=text.isascii())
    resaved = f"내 기록\n```json\n{indented}\n```\n".replace("\n", "\r\n").encode(encoding)
    me, other = golfer(), golfer()
    assert me.ask(commands.Read(resaved)).name == "import"
    me.ask(commands.ImportRecords(resaved))
    other.import_(text)
    assert me.export() == other.export()


def test_a_fact_of_an_unknown_kind_is_kept_and_exported(golfer):
    line = line_of_fields({"kind": "from-the-future", "at": 1, "what": ["알 수 없음"]})
    me, other = golfer(), golfer()
    me.import_(records_file([line]))
    other.import_(me.export())
    assert lines_of(other) == [line]


def forged(line, **fields):
    return line_of_fields(json.loads(line) | fields)


FINISH = next(line for line in LINES if b'"kind":"finish"' in line)
RESULT = next(line for line in LINES if b'"kind":"friend-result"' in line)


@pytest.mark.parametrize(
    "line",
    [
        FINISH.replace(b"2026", b"2027"),
        forged(FINISH, strokes=-16),
        forged(FINISH, moves="1111111"),
        forged(FINISH, hole=8, course={"rule": "standard", "deal": 5}),
        forged(FINISH, at=2**53 - 1),
        forged(FINISH, at=10**30),
        forged(RESULT, strokes=[-16]),
        forged(RESULT, code="GOLF1-ABC"),
        b"7",
    ],
)
def test_a_damaged_or_false_fact_costs_only_itself(me, line):
    imported = me.import_(records_file([*LINES, line]))
    assert imported.damaged == 1 and imported.text.endswith("1 entry was damaged, and is left out.")
    assert sorted(lines_of(me)) == LINES


@pytest.mark.parametrize(
    ("edit", "damaged"),
    [
        (lambda file: file["results"][0]["outcome"].update(strokes=[-2]), 1),
        (lambda file: file["results"][0].update(code=file["results"][0]["code"][:-1] + "Z"), 1),
        (lambda file: file["friends"][0].update(code="GOLF1-U"), 1),
        (lambda file: file["results"][0].update(touched=10**18), 0),
        (lambda file: file["friends"][0].update(touched=2**53 - 1), 0),
    ],
)
def test_a_bad_entry_of_version_2_costs_at_most_itself(me, edit, damaged):
    edit(file := json.loads(VERSION_2))
    imported = me.import_(json.dumps(file))
    assert (imported.damaged, imported.games + imported.friends) == (damaged, 4 - damaged)
    me.deal(2, best_moves(2))
    assert all(reports(me)) and me.import_(me.export()).damaged == 0


def test_a_stored_fact_with_a_wrong_letter_is_set_aside_alone(clock):
    class Counting(MemoryStore):
        def set_aside(self, lines):
            aside.extend(lines)

    aside, wrong = [], RESULT.replace(b"GOLF1-5", b"GOLF1-6")
    me = Golfer(clock, store=Counting([*LINES[:5], wrong, *LINES[5:]]))
    assert (sorted(lines_of(me)), aside) == (LINES, [wrong])


def test_a_finish_whose_fact_was_lost_comes_back_with_its_log(me, clock):
    id = me.daily(CLEAR).start.id
    me.store._lines.clear()
    clock.now += timedelta(days=5)
    me.restart()
    me.ask(commands.TakeUp(id))
    assert (me.standard().best, me.progress().records.late) == (-1, ())


def test_an_import_that_does_not_fit_says_so(clock):
    class Full(MemoryStore):
        def append(self, lines):
            return False

    with pytest.raises(GolfError) as refusal:
        Golfer(clock, store=Full()).import_(VERSION_2)
    assert refusal.value.cause is Trouble.IMPORT_NOT_KEPT


def test_a_records_file_from_a_newer_version_says_so(me):
    with pytest.raises(GolfError) as refusal:
        me.import_('{"format": "golf-records", "version": 4, "facts": {}}')
    assert refusal.value.cause is Malformed.TOO_NEW


@pytest.mark.parametrize("text", [VERSION_2, VERSION_3], ids=["2", "3"])
@given(at=st.integers(0, 3000), junk=st.binary(max_size=6), cut=st.integers(0, 3))
def test_no_damage_to_a_file_gives_anything_but_an_import_or_a_refusal(text, at, junk, cut):
    me, sound = Golfer(Clock()), text.encode()
    try:
        me.ask(commands.ImportRecords(sound[:at] + junk + sound[at + cut :]))
    except GolfError as refusal:
        assert refusal.reason
    assert msgspec.json.encode(reports(me)[1:])
