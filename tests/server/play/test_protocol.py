"""`/ws/play` without a browser, and its logic without a socket."""

import asyncio

import psutil
import pytest

from golf_core import (
    MAX_BYTES,
    GolfError,
    Malformed,
)
from golf_server.budgets import MemoryBudget
from golf_server.play import SolverQueue, Trouble, read_records
from golf_server.play.uploads import Upload
from support.play_socket import page_at, workers_of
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


def test_asking_the_solver_too_often_is_refused_while_others_carry_on():
    with Server("--solver-requests-per-second", 0.01) as server, page_at(server) as eager:
        causes = {eager.ask("advise").get("refusal", {}).get("cause") for _ in range(5)}
        assert "solver_too_often" in causes
        with page_at(server) as other:
            assert other.ask("advise")["answer"]["move"]


def test_a_killed_worker_is_replaced_and_none_outlives_a_killed_server():
    with Server() as server, page_at(server) as page:
        page.ask("advise")
        workers_of(server)[0].kill()
        until(lambda: "answer" in page.ask("advise"))
        children = psutil.Process(server.process.pid).children()
        server.kill()
        until(lambda: all(map(_has_ended, children)))


def test_a_refusal_in_a_worker_comes_back_whole():
    solver = SolverQueue()
    assert cause_of(asyncio.run, solver.run(read_records, b"")) is Trouble.NOT_RECORDS
    solver.close()


def _has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
