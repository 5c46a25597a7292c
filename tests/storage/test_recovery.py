"""The log is the truth: whatever else is damaged, a game whose log can be read still counts."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from random import Random

import pytest

from golf_core import GolfError, decode_event, encode_event, fold, play_moves
from golf_play import NewDeal, Player
from golf_storage.database import StoreTrouble
from golf_storage.stored_games import StoredGames
from support.command import GOLF
from support.games import best_moves, finish, first_legal_moves, game_of
from support.reference import SAMPLES

VERSIONS = pytest.mark.parametrize("sample", ["games-v1.sqlite", "games-v2.sqlite"])


def folder_with(folder, content, name="games.sqlite"):
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(
        content if isinstance(content, bytes) else (SAMPLES / content).read_bytes()
    )
    return folder


def opened(folder):
    """The shelf, and the notices."""
    notices = []
    with closing(StoredGames(notices.append, folder)) as games:
        return games.shelf(), notices


def scores(shelf):
    return {result.id: result.outcome.strokes for result in shelf.results}


def edit(folder, statement, *rows):
    with closing(sqlite3.connect(folder / "games.sqlite")) as database, database:
        database.executemany(statement, rows) if rows else database.execute(statement)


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
    shelf, notices = opened(folder_with(tmp_path, sample))
    assert (notices, shelf) == ([], opened(tmp_path)[0])
    assert scores(shelf) == scores_in_readable_logs(tmp_path / "games.sqlite")
    assert [game.deal for game in shelf.games if not game.finished] == [1]


def test_the_frozen_version_2_database_opens_whole(tmp_path):
    with closing(StoredGames(pytest.fail, folder_with(tmp_path, "games-v2.sqlite"))) as games:
        assert Player(games).export_records() == (SAMPLES / "records-v2.json").read_text("utf-8")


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
    outcome = opened(tmp_path)[0].result("erased").outcome
    assert (outcome.strokes, str(outcome.first_finished)) == ((-5,), "2026-12-02")


@pytest.mark.parametrize(
    ("sample", "damage"),
    [
        ("games-v1.sqlite", "UPDATE streams SET outcome = substr(outcome, 2)"),
        ("games-v1.sqlite", "DROP TABLE streams"),
        ("games-v2.sqlite", "DROP TABLE streams"),
        ("games-v2.sqlite", "DELETE FROM streams"),
        ("games-v2.sqlite", "DROP TABLE results"),
        ("games-v2.sqlite", "DELETE FROM results"),
        ("games-v2.sqlite", "UPDATE results SET entry = replace(entry, '[3,6', '[1,6')"),
    ],
)
def test_a_damaged_index_is_rebuilt_from_the_events(tmp_path, sample, damage):
    sound, _ = opened(folder_with(tmp_path / "sound", sample))
    edit(folder_with(tmp_path, sample), damage)
    shelf, notices = opened(tmp_path)
    assert (scores(shelf), shelf.friends, notices) == (scores(sound), sound.friends, [])
    assert {game.id for game in shelf.games} == {game.id for game in sound.games}


@VERSIONS
def test_a_file_that_sqlite_refuses_is_kept_and_all_its_games_are_carried_over(tmp_path, sample):
    sound, _ = opened(folder_with(tmp_path / "sound", sample))
    damaged = b"\xa5" * 4096 + (SAMPLES / sample).read_bytes()[4096:]
    shelf, (notice,) = opened(folder_with(tmp_path, damaged))
    assert {r.outcome for r in shelf.results} == {r.outcome for r in sound.results}
    assert (shelf.friends, notice.cause) == (sound.friends, StoreTrouble.RECORDS_DAMAGED)
    assert (notice.details["carried"], notice.details["lost"]) == (len(sound.games), 0)
    assert notice.details["path"].read_bytes() == damaged


def test_a_file_that_the_last_release_set_aside_is_carried_over_once(tmp_path):
    with closing(StoredGames(pytest.fail, tmp_path)) as games:
        finish(Player(games).open(NewDeal("standard", 7)))
    folder_with(tmp_path, "games-v1.sqlite", "games-damaged-20261201-120000-000000.sqlite")
    shelf, (notice,) = opened(tmp_path)
    assert (len(shelf.results), notice.details["lost"]) == (5, 0)
    assert opened(tmp_path) == (shelf, [])


def test_a_damaged_log_is_counted_keeps_its_score_and_opens_from_its_code(tmp_path):
    notices = []
    with closing(StoredGames(notices.append, tmp_path)) as games:
        player = Player(games)
        state = finish(player.open(NewDeal("standard", 1))).state
        edit(tmp_path, "UPDATE events SET event = '{' WHERE seq IN (0, 3)")
        assert player.take_up(state.start.id).state.position == state.position
    assert [(each.cause, each.details["lost"]) for each in notices] == [
        (StoreTrouble.GAME_DAMAGED, 1)
    ]
    assert len(opened(tmp_path)[0].results) == 1


@VERSIONS
@pytest.mark.parametrize("kind", ["flip", "cut"])
def test_after_a_flipped_bit_or_a_cut_every_readable_game_still_counts(tmp_path, sample, kind):
    sound, chance = (SAMPLES / sample).read_bytes(), Random(sample + kind)
    all_scores = scores(opened(folder_with(tmp_path / "sound", sample))[0])
    # Page headers are a small part of the file, and the part that matters most.
    places = [chance.randrange(len(sound)) for _ in range(12)]
    places += [
        4096 * chance.randrange(len(sound) // 4096) + chance.randrange(110) for _ in range(12)
    ]
    for trial, place in enumerate(places):
        flipped = bytes([sound[place] ^ 1 << chance.randrange(8)])
        damaged = sound[:place] + (flipped + sound[place + 1 :] if kind == "flip" else b"")
        copy = folder_with(tmp_path / f"copy{trial}", damaged) / "games.sqlite"
        readable = scores_in_readable_logs(copy)
        kept = list(scores(opened(folder_with(tmp_path / str(trial), damaged))[0]).values())
        assert all(strokes in kept for strokes in readable.values()), place
        assert len(kept) <= len(all_scores), place


@VERSIONS
def test_records_show_from_a_folder_that_cannot_be_written(tmp_path, sample, monkeypatch):
    sound, _ = opened(folder_with(tmp_path / "sound", sample))

    # Permissions would not stop root, so this is what SQLite says of such a folder.
    def refuse(*arguments, **options):
        error = sqlite3.OperationalError("unable to open database file")
        error.sqlite_errorcode = sqlite3.SQLITE_CANTOPEN
        raise error

    monkeypatch.setattr(sqlite3, "connect", refuse)
    notices = []
    with closing(StoredGames(notices.append, folder_with(tmp_path, sample))) as games:
        assert scores(games.shelf()) == scores(sound)
        game = Player(games).open(NewDeal("wrap", 1))
        play_moves(game, "u")
    assert "".join(game.state.hole.moves) == "d4"
    assert [notice.cause for notice in notices] == [StoreTrouble.RECORDS_UNAVAILABLE]


@VERSIONS
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on file sizes")
def test_records_show_on_a_full_disk(home, sample):
    import resource

    folder_with(home, sample)
    done = subprocess.run(
        [*GOLF, "stats", "--json"],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1, 1)),
    )
    assert json.loads(done.stdout)["rules"]["standard"]["best_round"] == 37
    assert b"not being saved" in done.stderr
