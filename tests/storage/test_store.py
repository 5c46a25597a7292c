import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date

import pytest

from golf_core import Course, Game, Mode, Rule, daily_candidates, play_moves
from golf_storage.database import StoreTrouble
from golf_storage.store import Store
from support.games import finish, finish_hole
from support.reference import SAMPLES

DAY = date(2026, 12, 25)


def daily(day=DAY):
    return Course.of_daily(day, daily_candidates(day)[0])


@pytest.fixture
def notices():
    return []


@pytest.fixture
def open_store(notices):
    stores = []

    def open_store(today=lambda: DAY):
        stores.append(Store(lambda trouble: notices.append(trouble.cause), today=today))
        return stores[-1]

    yield open_store
    for store in stores:
        store.close()


def played(store):
    return store.records().rules[Rule.STANDARD].played


def python(code):
    imports = "from golf_core import *; from golf_storage.store import Store; import os\n"
    return subprocess.Popen(
        [sys.executable, "-c", imports + code], stdout=subprocess.PIPE, text=True
    )


@pytest.mark.posix
def test_a_killed_game_continues_from_its_last_move(open_store):
    with python(
        "game = Store(print).begin(Course.of_deal(1)); play_moves(game, 'd4d5u')\n"
        "os.kill(os.getpid(), 9)"
    ) as killed:
        assert killed.wait() == -signal.SIGKILL
    hole = open_store().resume(Course.of_deal(1)).state.hole
    assert ("".join(hole.moves), hole.undone) == ("d4d", ("5",))


@pytest.mark.posix
@pytest.mark.parametrize("writes", [1, 2, 3])
def test_a_kill_between_the_writes_of_a_finish_never_leaves_a_finished_game_uncounted(
    open_store, writes
):
    with python(
        "from golf_storage.database import Database\n"
        "game, run, done = Store(print).begin(Course.of_deal(1)), Database.run, []\n"
        "def run_or_die(self, work, writes=False):\n"
        "    done.extend([1] * (writes and game.state.finished))\n"
        f"    if len(done) == {writes}: os.kill(os.getpid(), 9)\n"
        "    return run(self, work, writes=writes)\n"
        "Database.run = run_or_die\n"
        "while not game.state.finished: game.move(game.state.position.legal_moves()[0])\n"
        "os.kill(os.getpid(), 9)"
    ) as killed:
        assert killed.wait() == -signal.SIGKILL
    store = open_store()
    assert played(store) == 1 or finish(store.resume(Course.of_deal(1))).state.seq > 30
    assert played(store) == 1


def test_starting_a_daily_does_not_discard_a_round(open_store):
    game = finish_hole(open_store().begin(Course.of_round(3)))
    play_moves(game, "/dd")
    open_store().begin(daily())
    unfinished = open_store().unfinished()
    assert [saved.state.course.mode for saved in unfinished] == [Mode.DAILY, Mode.ROUND]
    assert open_store().reopen(unfinished[1]).events == game.events


def test_a_finished_deal_is_played_afresh_but_a_daily_is_one_game(open_store):
    store = open_store()
    finish(store.begin(Course.of_deal(1)))
    first = finish(store.begin(daily()))
    assert store.resume(Course.of_deal(1)).state.seq == 0
    assert store.begin(daily()).events == store.resume(daily()).events == first.events


def test_a_hole_counts_once_by_its_best_finish(open_store):
    store = open_store()
    first = finish(store.begin(Course.of_deal(1))).state.position.strokes
    game = store.reopen(store.past_games(1)[0])
    game.restart()
    play_moves(game, "d" * 16)
    finish(game)
    finish(Game(store.past_games(1)[0].events))
    record = store.records().rules[Rule.STANDARD]
    assert (record.played, record.best) == (1, first)
    assert game.state.position.strokes > first


def test_practice_and_a_far_future_daily_count_for_nothing(open_store):
    store = open_store()
    finish(store.practice(Course.of_deal(1)))
    assert finish(store.begin(daily(date(2026, 12, 27)))).state.start.practice
    assert (played(store), store.past_games(9)) == (0, [])


def test_a_daily_across_midnight_is_on_time_and_stays_so_when_reopened(open_store):
    calendar = [DAY]
    store = open_store(lambda: calendar[-1])
    game = store.begin(daily())
    calendar.append(date(2026, 12, 26))
    finish(game)
    calendar.append(date(2026, 12, 30))
    play_moves(store.begin(daily()), "ur")
    finish(store.begin(daily(date(2026, 12, 28))))
    records = store.records()
    assert records.attendance == (DAY, date(2026, 12, 28))
    assert records.late == (date(2026, 12, 28),)


def test_two_windows_on_one_game_keep_both_logs_and_count_it_once(open_store, notices, home):
    first = open_store().begin(daily())
    second = open_store().begin(daily())
    first.draw()
    play_moves(second, "hdd")
    logs = [list(finish(game).events) for game in (second, first)]
    store = open_store()
    assert [saved.events for saved in store.past_games(9)] == logs[1:]
    with closing(sqlite3.connect(home / "games.sqlite")) as database:
        lengths = database.execute("SELECT count(*) FROM events GROUP BY stream").fetchall()
    assert sorted(lengths) == sorted((len(log),) for log in logs)
    assert (played(store), notices) == (1, [])


def test_several_processes_at_once_lose_nothing(open_store):
    code = (
        "store = Store(lambda trouble: None)\n"
        "for deal in range(1, 8):\n"
        "    game = store.begin(Course.of_deal(deal))\n"
        "    while not game.state.finished: game.move(game.state.position.legal_moves()[0])\n"
        "store.close()"
    )
    for window in [python(code) for _ in range(3)]:
        window.communicate()
    assert played(open_store()) == 21


@pytest.mark.posix
def test_a_full_disk_gives_one_notice_and_the_moves_are_saved_when_there_is_room(open_store):
    with python(
        "import resource, signal; signal.signal(signal.SIGXFSZ, signal.SIG_IGN)\n"
        "game = Store(lambda trouble: print(trouble.cause.name)).begin(Course.of_deal(1))\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (1, -1)); play_moves(game, 'd4d')\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (-1, -1)); play_moves(game, '5')"
    ) as window:
        assert window.stdout.read().split() == ["RECORDS_UNAVAILABLE"]
    assert "".join(open_store().unfinished()[0].state.hole.moves) == "d4d5"


def test_a_folder_that_cannot_be_made_gives_a_notice_and_play_goes_on(open_store, notices, home):
    home.write_text("a file is in the way")
    store = open_store()
    assert finish(store.begin(Course.of_deal(1))).state.finished
    assert (played(store), notices) == (1, [StoreTrouble.RECORDS_UNAVAILABLE])


def test_a_newer_file_is_left_untouched(open_store, notices, home):
    home.mkdir()
    with closing(sqlite3.connect(home / "games.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    before = (home / "games.sqlite").read_bytes()
    finish(open_store().begin(Course.of_deal(1)))
    assert notices == [StoreTrouble.RECORDS_TOO_NEW]
    assert (home / "games.sqlite").read_bytes() == before


def test_the_frozen_version_1_database_opens_whole(open_store, notices, home):
    home.mkdir()
    (home / "games.sqlite").write_bytes((SAMPLES / "games-v1.sqlite").read_bytes())
    store = open_store()
    records = store.records()
    assert (played(store), records.rules[Rule.STANDARD].best_round) == (12, 37)
    assert records.attendance == (date(2026, 12, 20), date(2026, 12, 24), DAY)
    assert (records.late, records.streak) == ((date(2026, 12, 20),), 2)
    assert len(store.past_games(9)) == 4
    assert store.daily(DAY).state.finished
    assert "".join(store.resume(Course.of_deal(1, Rule.WRAP)).state.hole.moves) == "d4d"
    assert notices == []
