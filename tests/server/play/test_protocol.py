"""`/ws/play` without a browser, and its logic without a socket."""

import asyncio

import psutil
import pytest

from golf_core import (
    MAX_BYTES,
    GolfError,
    Malformed,
    read_game,
    share_code,
)
from golf_server.budgets import MemoryBudget
from golf_server.play import SolverQueue, Trouble, read_records
from golf_server.play.uploads import Upload
from support.games import eight_under, finish, game_of
from support.play_socket import page_at
from support.servers import Server
from support.waiting import until


def cause_of(action, *arguments):
    with pytest.raises(GolfError) as refusal:
        action(*arguments)
    return refusal.value.cause


def test_large_uploads_share_one_allowance_and_small_ones_always_fit():
    room = MemoryBudget(2**20)
    first, second, small = Upload(room), Upload(room), Upload(room)
    for upload, size in ((first, 2**20), (second, 2**20), (small, 1000)):
        upload.add(bytes(size))
    assert cause_of(second.read) is Trouble.SOLVER_BUSY
    assert len(small.read()) == 1000
    first.add(bytes(MAX_BYTES))
    assert cause_of(first.read) is Malformed.TOO_LARGE
    assert room.free == 2**20


def test_a_request_that_is_not_understood_is_refused_and_the_game_goes_on(server):
    with page_at(server) as page:
        page.socket.send("[" * 50_000)
        assert page.hear()["refusal"]["cause"] == "bad_request"
        reply = page.ask("play", seq=1, card="1X")
        assert (reply["id"], set(reply["refusal"]["reason"])) == (page.id, {"ko", "en"})
        assert page.ask("draw", seq=1)["answer"]["view"]["stock_left"] == 15


def test_the_requests_of_the_last_release_keep_their_form(server):
    game = finish(game_of(1))
    code = share_code(game.state)
    with page_at(server) as page:
        assert {"v", "limits", "pars", "sparks"} <= page.greeting.keys()
        opened = page.ask("same-as", code=code)["answer"]
        assert {"events", "view", "aids", "brief"} <= opened.keys()
        assert page.ask("best")["answer"] == 6
        hint = page.ask("advise")["answer"]
        assert page.ask("hint", seq=1, move=hint["move"], best=hint["best"])["answer"]["events"]
        assert page.resume(game)["answer"]["result"]["code"] == code
        shared = page.ask("share")["answer"]
        assert shared["code"] == code and all(code in shared["text"][each] for each in ("ko", "en"))
        page.upload(saved := page.ask("save")["answer"].encode())
        assert page.ask("open")["answer"]["code"] == code == share_code(read_game(saved).state)
        assert page.ask("same-as", code=code)["answer"]["view"]["stock_left"] == 16


def test_a_stale_page_is_told_to_reload(server):
    with page_at(server) as page:
        for type, fields in (("report", {}), ("new-deal", {"rule": "standard"})):
            page.upload(b'{"games": [], "results": [], "friends": []}')
            refusal = page.ask(type, **fields)["refusal"]
            assert refusal["cause"] == "stale_page" and "reload" in refusal["reason"]["en"]


def test_an_upload_of_countless_tiny_entries_is_refused(server):
    with page_at(server) as page:
        for count in (200_001, 2_000_001):
            page.upload(b'{"format":"golf-records","version":3,"facts":[%b0]}' % (b"0," * count))
            assert page.ask("import-journal")["refusal"]["cause"] == "bad_records_file"
        assert page.hand_over([b""] * 60_000)["refusal"]["cause"] == "bad_request"


def test_a_request_counts_once_against_the_solvers_rate_and_others_carry_on():
    with Server("--solver-requests-per-second", 0.01) as server, page_at(server) as eager:
        eager.resume(eight_under())
        assert "answer" in eager.ask("best")  # nine jobs
        eager.ask("new-deal", rule="standard", number=2)
        assert eager.ask("advise")["refusal"]["cause"] == "solver_too_often"
        with page_at(server) as other:
            assert other.ask("advise")["answer"]["move"]
        children = psutil.Process(server.process.pid).children()
        server.kill()
        until(lambda: all(map(_has_ended, children)))  # No worker outlives a killed server.


def test_a_refusal_in_a_worker_comes_back_whole():
    solver = SolverQueue()
    assert cause_of(asyncio.run, solver.run(read_records, b"")) is Trouble.NOT_RECORDS
    solver.close()


def _has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
