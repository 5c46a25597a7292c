"""Old and damaged files: whatever can be read still counts, and whatever cannot is counted."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from random import Random

import pytest

from golf_core import GolfError, decode_event, encode_event, fold, play_moves, signed_code
from golf_play import NewDeal, Player
from golf_play.commands import Keep, TakeUp
from golf_play.journal.journal import Journal
from golf_play.journal.lines import line_of_fields
from golf_storage import stored_games
from golf_storage.database import StoreTrouble
from golf_storage.stored_games import StoredGames
from support.command import GOLF
from support.games import best_moves, code_of, finish, first_legal_moves, game_of
from support.reference import SAMPLES

VERSIONS = pytest.mark.parametrize("sample", [f"games-v{version}.sqlite" for version in (1, 2, 3)])
PAGE = 4096


def folder_with(folder, content, name="games.sqlite"):
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(
        content if isinstance(content, bytes) else (SAMPLES / content).read_bytes()
    )
    return folder


def opened(folder):
    """The journal, and the notices."""
    notices, journal = [], Journal()
    with closing(StoredGames(notices.append, folder)) as games:
        games.set_aside(journal.add(games.read()))
        journal.add(games.read())
    return journal, notices


def unfinished(folder):
    with closing(StoredGames(str, folder)) as games:
        return [brief.course.deal for brief in games.unfinished()]


def scores(journal):
    return {id: record.strokes for id, record in journal.games.by_id.items()}


def friends(journal):
    return {line for line in journal.lines.values() if b'"friend-result"' in line}


def edit(folder, statement, *rows):
    with closing(sqlite3.connect(folder / "games.sqlite")) as database, database:
        database.executemany(statement, rows) if rows else database.execute(statement)


def keep_friends(player, count):
    code = code_of(1, first_legal_moves(1))
    chat = "\n".join(signed_code(code, f"Friend {number}") for number in range(count))
    player.do(Keep(chat.encode()))


def scores_in_readable_logs(path):
    """By SQLite and the core alone."""
    logs, found = {}, {}
    with closing(sqlite3.connect(path)) as database, suppress(sqlite3.Error, UnicodeError):
        for stream, event in database.execute("SELECT stream, event FROM events"):
            logs.setdefault(stream, []).append(event)
    for log in logs.values():
        with suppress(GolfError, TypeError):
            state = fold(map(decode_event, log))
            if state.finished:
                found[state.start.id] = tuple(h.position.strokes for h in state.at_best.holes)
    return found


@VERSIONS
def test_a_sample_opens_with_no_notice_and_again_unchanged(tmp_path, sample):
    journal, notices = opened(folder_with(tmp_path, sample))
    assert (notices, journal.lines) == ([], opened(tmp_path)[0].lines)
    assert scores(journal) == scores_in_readable_logs(tmp_path / "games.sqlite")
    assert unfinished(tmp_path) == [1]


@VERSIONS
def test_migrating_twice_adds_nothing(tmp_path, sample):
    with closing(StoredGames(pytest.fail, folder_with(tmp_path, sample))) as games:
        (brief,) = games.unfinished()
        finish(Player(games).do(TakeUp(brief.id)))
    once, _ = opened(tmp_path)
    edit(tmp_path, "DELETE FROM salvaged")
    twice, notices = opened(tmp_path)
    assert (twice.lines, notices, unfinished(tmp_path)) == (once.lines, [], [])


def test_what_an_old_copy_writes_after_the_migration_is_carried_over_too(tmp_path):
    whole, _ = opened(folder_with(tmp_path / "whole", "games-v2.sqlite"))
    folder_with(tmp_path, "games-v2.sqlite")
    # The old copy is still running, and has yet to write its rows.
    with closing(sqlite3.connect(tmp_path / "games.sqlite", isolation_level=None)) as old_copy:
        tables = ("events", "streams", "results", "friends")
        rows = {table: old_copy.execute(f"SELECT * FROM {table}").fetchall() for table in tables}
        for table in tables:
            old_copy.execute(f"DELETE FROM {table}")
        assert opened(tmp_path)[0].lines == {}
        for table in tables:
            blanks = ", ".join("?" * len(rows[table][0]))
            old_copy.executemany(f"REPLACE INTO {table} VALUES ({blanks})", rows[table])
    assert (opened(tmp_path)[0].lines, unfinished(tmp_path)) == (whole.lines, [1])


def test_a_clear_that_version_1_erased_comes_back(tmp_path):
    clear = best_moves(2)
    game = game_of(2, clear + "u" * len(clear) + first_legal_moves(2), id="erased")
    folder_with(tmp_path, "games-v1.sqlite")
    rows = [(event.seq, encode_event(event).decode()) for event in game.events]
    edit(tmp_path, "INSERT INTO events VALUES ('a', ?, ?)", *rows)
    days = '"began":"2026-12-01","first_finished":"2026-12-02"'
    outcome = (
        f'{{"id":"erased","rule":"standard","strokes":[{game.state.position.strokes}],{days}}}'
    )
    edit(tmp_path, "INSERT INTO streams VALUES ('a', 'single', '', 0, 1, ?, 99)", [outcome])
    outcome = opened(tmp_path)[0].games.by_id["erased"].outcome
    assert (outcome.strokes, str(outcome.first_finished)) == ((-5,), "2026-12-02")


@pytest.mark.parametrize(
    ("sample", "damage"),
    [
        ("games-v1.sqlite", "UPDATE streams SET outcome = substr(outcome, 2)"),
        ("games-v1.sqlite", "DROP TABLE streams"),
        ("games-v2.sqlite", "DROP TABLE streams"),
        ("games-v2.sqlite", "DROP TABLE results"),
        ("games-v2.sqlite", "UPDATE results SET entry = replace(entry, '[3,6', '[1,6')"),
        ("games-v3.sqlite", "DROP TABLE logs"),
        ("games-v3.sqlite", "DELETE FROM logs"),
        ("games-v3.sqlite", "DELETE FROM tally"),
        ("games-v3.sqlite", "UPDATE logs SET entry = replace(entry, 'length', 'lenght')"),
        ("games-v3.sqlite", "DELETE FROM facts WHERE line LIKE '%\"finish\"%'"),
        ("games-v3.sqlite", "UPDATE facts SET line = replace(line, '\"hole\":3', '\"hole\":4')"),
    ],
)
def test_a_damaged_index_or_finish_is_worked_out_again_from_the_events(tmp_path, sample, damage):
    sound, _ = opened(folder_with(tmp_path / "sound", sample))
    edit(folder_with(tmp_path, sample), damage)
    assert unfinished(tmp_path) == [1]
    journal, _ = opened(tmp_path)
    assert (scores(journal), friends(journal)) == (scores(sound), friends(sound))


def test_a_damaged_fact_is_set_aside_alone_and_counted_once(tmp_path):
    with closing(StoredGames(pytest.fail, tmp_path)) as games:
        keep_friends(Player(games), 5)
    edit(tmp_path, "UPDATE facts SET line = replace(line, 'Friend 3', 'Fiend 3')")
    journal, (notice,) = opened(tmp_path)
    assert (notice.cause, notice.details["facts"]) == (StoreTrouble.FACTS_DAMAGED, 1)
    assert (len(friends(journal)), opened(tmp_path)[1]) == (4, [])


def test_a_fact_of_an_unknown_kind_is_kept_even_through_damage(tmp_path):
    line = line_of_fields({"kind": "trophy", "at": 1, "name": "새 기능"})
    with closing(StoredGames(pytest.fail, tmp_path)) as games:
        assert games.append([line, line])
    content = (tmp_path / "games.sqlite").read_bytes()
    assert list(opened(tmp_path)[0].lines.values()) == [line]
    assert list(opened(folder_with(tmp_path, b"x" + content[1:]))[0].lines.values()) == [line]


@VERSIONS
def test_a_file_that_sqlite_refuses_is_kept_and_all_its_games_are_carried_over(tmp_path, sample):
    sound, _ = opened(folder_with(tmp_path / "sound", sample))
    damaged = b"\xa5" * PAGE + (SAMPLES / sample).read_bytes()[PAGE:]
    journal, (notice,) = opened(folder_with(tmp_path, damaged))
    outcomes = [{r.outcome for r in each.games.by_id.values()} for each in (journal, sound)]
    assert (outcomes[0], friends(journal)) == (outcomes[1], friends(sound))
    counts = [notice.details[name] for name in ("carried", "lost", "facts")]
    assert (notice.cause, counts) == (StoreTrouble.RECORDS_DAMAGED, [len(scores(sound)) + 1, 0, 0])
    assert notice.details["path"].read_bytes() == damaged


@pytest.mark.parametrize("seed", range(8))
def test_the_notice_counts_every_friends_result_that_was_lost(tmp_path, seed):
    with closing(StoredGames(pytest.fail, tmp_path)) as games:
        keep_friends(Player(games), 300)
    content, chance = (tmp_path / "games.sqlite").read_bytes(), Random(seed)
    place = chance.randrange(10 * PAGE, len(content) - 3 * PAGE)
    hole = content[:place] + bytes(2 * PAGE) + content[place + 2 * PAGE :]
    damaged = [content[:place], hole, bytes(place) + content[place:]][seed % 3]
    journal, notices = opened(folder_with(tmp_path, damaged))
    assert 0 < 300 - len(friends(journal)) == sum(notice.details["facts"] for notice in notices)


def test_friends_lost_from_version_2_are_counted_by_its_index(tmp_path):
    content = (SAMPLES / "games-v2.sqlite").read_bytes()
    page = content.index(b"FriendResult") // PAGE * PAGE
    damaged = content[:page] + bytes(PAGE) + content[page + PAGE :]
    journal, (notice,) = opened(folder_with(tmp_path, damaged))
    assert (friends(journal), notice.details["facts"]) == (set(), 2)


def test_a_file_that_the_last_release_set_aside_is_carried_over_once(tmp_path):
    with closing(StoredGames(pytest.fail, tmp_path)) as games:
        finish(Player(games).open(NewDeal("standard", 7)))
    folder_with(tmp_path, "games-v1.sqlite", "games-damaged-20261201-120000-000000.sqlite")
    journal, (notice,) = opened(tmp_path)
    assert (len(scores(journal)), notice.details["lost"]) == (5, 0)
    assert opened(tmp_path)[1] == []


def test_a_damaged_log_is_counted_keeps_its_score_and_opens_from_the_journal(tmp_path):
    with closing(StoredGames(pytest.fail, tmp_path)) as games:
        state = finish(Player(games).open(NewDeal("standard", 1))).state
    edit(tmp_path, "UPDATE events SET event = '{' WHERE seq IN (0, 3)")
    notices = []
    for _ in range(2):
        with closing(StoredGames(notices.append, tmp_path)) as games:
            assert Player(games).do(TakeUp(state.start.id)).state.position == state.position
    assert [(each.cause, each.details["lost"]) for each in notices] == [
        (StoreTrouble.GAME_DAMAGED, 1)
    ]


@VERSIONS
@pytest.mark.parametrize("kind", ["flip", "cut"])
def test_after_a_flipped_bit_or_a_cut_every_readable_game_still_counts(tmp_path, sample, kind):
    sound, chance = (SAMPLES / sample).read_bytes(), Random(sample + kind)
    all_scores = scores(opened(folder_with(tmp_path / "sound", sample))[0])
    # Page headers are a small part of the file, and the part that matters most.
    places = [chance.randrange(len(sound)) for _ in range(8)]
    places += [PAGE * chance.randrange(len(sound) // PAGE) + chance.randrange(110) for _ in places]
    for trial, place in enumerate(places):
        flipped = bytes([sound[place] ^ 1 << chance.randrange(8)])
        damaged = sound[:place] + (flipped + sound[place + 1 :] if kind == "flip" else b"")
        copy = folder_with(tmp_path / f"copy{trial}", damaged) / "games.sqlite"
        readable = scores_in_readable_logs(copy)
        kept = list(scores(opened(folder_with(tmp_path / str(trial), damaged))[0]).values())
        assert all(strokes in kept for strokes in readable.values()), place
        assert len(kept) <= len(all_scores), place


# It runs in a process of its own, as a program that closes the file drops its own locks on it.
DAMAGE = """
import os, random, sys
path, chance = sys.argv[1], random.Random(int(sys.argv[2]))
with open(path, "r+b") as file:
    size = os.path.getsize(path)
    match int(sys.argv[2]) % 4:
        case 0: file.write(chance.randbytes(4096))
        case 1: file.write(chance.randbytes(size))
        case 2: file.truncate(chance.randrange(1, size))
        case 3: file.seek(chance.randrange(size // 2)); file.write(bytes(size // 3))
from golf_storage.stored_games import StoredGames
if chance.random() < 0.75:
    other_copy = StoredGames(str)
    other_copy.read(), other_copy.unfinished(), other_copy.close()
"""


@pytest.mark.posix
@pytest.mark.parametrize("seed", range(8))
def test_damage_under_two_running_copies_loses_no_score_whichever_mends_it(home, seed):
    sound, _ = opened(folder_with(home, "games-v3.sqlite"))
    with closing(StoredGames(str)) as window:
        player = Player(window)
        holes = [finish(player.open(NewDeal("standard", 10)))]
        in_hand = player.open(NewDeal("standard", 11))
        play_moves(in_hand, "dd")
        subprocess.run([sys.executable, "-c", DAMAGE, home / "games.sqlite", str(seed)], check=True)
        in_hand.draw()
        holes += [finish(player.open(NewDeal("standard", deal))) for deal in range(12, 17)]
    journal, _ = opened(home)
    played = {game.state.start.id: (game.state.position.strokes,) for game in holes}
    assert (scores(journal), friends(journal)) == (scores(sound) | played, friends(sound))
    with closing(StoredGames(str)) as games:
        assert games.load(in_hand.state.start.id, float).events == in_hand.events


@pytest.mark.posix
def test_holes_played_after_another_copy_mended_the_file_survive_a_kill(home, tmp_path):
    folder_with(home, "games-v3.sqlite")
    with closing(StoredGames(str)) as window:
        player = Player(window)
        window.read()
        subprocess.run([sys.executable, "-c", DAMAGE, home / "games.sqlite", "4"], check=True)
        id = finish(player.open(NewDeal("standard", 10))).state.start.id
        shutil.copytree(home, tmp_path / "as-killed", ignore=shutil.ignore_patterns("*damaged*"))
    assert id in scores(opened(tmp_path / "as-killed")[0])


@VERSIONS
def test_records_show_from_a_folder_that_cannot_be_written(tmp_path, sample, monkeypatch):
    sound, _ = opened(folder_with(tmp_path / "sound", sample))

    # Permissions would not stop root, so this is what SQLite says of such a folder.
    def refuse(*arguments, **options):
        error = sqlite3.OperationalError("unable to open database file")
        error.sqlite_errorcode = sqlite3.SQLITE_CANTOPEN
        raise error

    monkeypatch.setattr(sqlite3, "connect", refuse)
    journal, notices = opened(folder_with(tmp_path, sample))
    with closing(StoredGames(str, tmp_path)) as games:
        game = Player(games).open(NewDeal("wrap", 1))
        play_moves(game, "u")
    assert (scores(journal), "".join(game.state.hole.moves)) == (scores(sound), "d4")
    assert [notice.cause for notice in notices] == [StoreTrouble.RECORDS_UNAVAILABLE]


@pytest.fixture
def fill_disk():
    """From then on no file of this process grows past that size."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    yield lambda size: resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@VERSIONS
@pytest.mark.posix
@pytest.mark.parametrize("header", [b"", b"damaged"])
@pytest.mark.parametrize("room", [1, 15 * PAGE])
def test_on_a_full_disk_records_show_and_the_file_is_searched_once(
    tmp_path, sample, header, room, fill_disk, monkeypatch
):
    sound, _ = opened(folder_with(tmp_path / "sound", sample))
    folder_with(tmp_path, header + (SAMPLES / sample).read_bytes()[len(header) :])
    searches, journal, recover = [], Journal(), stored_games.recover
    monkeypatch.setattr(stored_games, "recover", lambda *a: searches.append(a) or recover(*a))
    with closing(StoredGames(str, tmp_path)) as games:
        fill_disk(room)
        try:
            journal.add(games.read())
            searched = len(searches)
            id = finish(Player(games).open(NewDeal("standard", 9))).state.start.id
        finally:
            fill_disk(-1)
        assert (scores(journal), len(searches)) == (scores(sound), searched)
    assert set(scores(opened(tmp_path)[0])) == {*scores(sound), id}


@pytest.mark.posix
def test_stats_on_a_full_disk_prints_the_records_and_says_that_nothing_is_saved(home):
    import resource

    folder_with(home, "games-v2.sqlite")
    done = subprocess.run(
        [*GOLF, "stats", "--json"],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1, 1)),
    )
    assert json.loads(done.stdout)["rules"]["standard"]["best_round"] == 37
    assert b"not being saved" in done.stderr
