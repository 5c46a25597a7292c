"""`/ws/play` without a browser, and its logic without a socket."""

import asyncio
import json
from contextlib import contextmanager
from datetime import date

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.sync.client import connect

from golf_core import (
    MAX_BYTES,
    Course,
    Drew,
    GolfError,
    Illegal,
    Malformed,
    Mode,
    Outcome,
    Rule,
    daily_candidates,
    encode_event,
    share_code,
)
from golf_server.play import SolverQueue, Trouble, decode_request, read_records
from golf_server.play.messages import NewDeal, Resume, SameAs
from golf_server.play.results import standing
from golf_server.play.session import Session
from golf_server.play.solver_queue import at_once
from golf_server.play.uploads import Room, Upload
from golf_solver import daily_course
from support.games import finish, game_of
from support.reference import SAMPLES
from support.servers import Server
from support.waiting import until

TODAY = date(2026, 12, 25)
RECORDS = (SAMPLES / "browser-records-v1.json").read_text(encoding="utf-8")


def new_session(max_events=1000):
    return Session(at_once, max_events, opened=lambda game: None)


def log_of(game):
    return b"\n".join(map(encode_event, game.events))


def cause_of(action, *arguments):
    with pytest.raises(GolfError) as refusal:
        action(*arguments)
    return refusal.value.cause


class Page:
    def __init__(self, socket):
        self.socket, self.greeting, self.id = socket, json.loads(socket.recv()), 0

    def send(self, type, **fields):
        self.id += 1
        ask = {"type": type, **fields}
        self.socket.send(json.dumps({"id": self.id, "today": str(TODAY), "ask": ask}))

    def hear(self):
        return json.loads(self.socket.recv(timeout=60))

    def ask(self, type, **fields):
        self.send(type, **fields)
        return self.hear()


@contextmanager
def page_at(server):
    with connect(server.ws("/ws/play"), proxy=None) as socket:
        page = Page(socket)
        page.ask("new-deal", rule="standard", number=1)
        yield page


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


def test_an_intention_for_an_earlier_position_is_refused_and_appends_nothing():
    session = new_session()
    asyncio.run(session.begin(NewDeal(Rule.STANDARD, 1), TODAY))
    session.intend(Drew(seq=1), TODAY)
    assert cause_of(session.intend, Drew(seq=1), TODAY) is Illegal.OUT_OF_ORDER
    assert len(session.game.events) == 2


def test_moves_behind_a_refused_log_reach_no_game():
    session = new_session()
    asyncio.run(session.begin(NewDeal(Rule.STANDARD, 1), TODAY))
    assert cause_of(asyncio.run, session.resume(Resume(), b"{", TODAY)) is Malformed.BAD_EVENT
    assert cause_of(session.intend, Drew(seq=1), TODAY) is Trouble.NO_GAME_OPEN


def test_a_log_past_the_servers_limit_is_refused():
    resuming = new_session(10).resume(Resume(), log_of(game_of(1, "du" * 5)), TODAY)
    assert cause_of(asyncio.run, resuming) is Illegal.TOO_MANY_EVENTS


def test_a_game_finished_again_keeps_the_date_of_its_first_finish():
    first = date(2026, 12, 1)
    resuming = new_session().resume(Resume(first), log_of(finish(game_of(1))), TODAY)
    assert asyncio.run(resuming).result.outcome.first_finished == first


def test_a_code_with_a_false_daily_gives_an_ordinary_hole():
    deal = next(deal for deal in daily_candidates(TODAY) if deal != daily_course(TODAY).deal)
    code = share_code(game_of(Course.of_daily(TODAY, deal)).state)
    view = asyncio.run(new_session().begin(SameAs(code), TODAY)).view
    assert (view.mode, view.deal) == (Mode.SINGLE, deal)


@pytest.mark.parametrize(("latest", "new_record"), [("best", True), ("worse", False)])
def test_only_beating_an_earlier_score_is_a_new_record(latest, new_record):
    scores = {"best": 2, "worse": 3}
    lines = (Outcome(id, Rule.WRAP, (strokes,), TODAY, TODAY) for id, strokes in scores.items())
    assert standing(b"\n".join(map(encode_event, lines)), TODAY, latest).new_record == new_record


def test_large_uploads_share_one_allowance_and_small_ones_always_fit():
    room = Room(2**20)
    first, second, small = Upload(room), Upload(room), Upload(room)
    for upload, size in ((first, 2**20), (second, 2**20), (small, 1000)):
        upload.add(bytes(size))
    assert cause_of(second.read) is Trouble.SOLVER_BUSY
    assert len(small.read()) == 1000
    first.add(bytes(MAX_BYTES))
    assert cause_of(first.read) is Malformed.TOO_LARGE
    assert room.free == 2**20


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp949"])
def test_a_records_file_reads_the_same_however_it_was_saved(encoding):
    indented = json.dumps(json.loads(RECORDS), indent=4)
    resaved = f"내 기록\n```json\n{indented}\n```\n".replace("\n", "\r\n")
    assert read_records(resaved.encode(encoding)) == read_records(RECORDS.encode())


def test_a_records_file_from_a_newer_version_says_so():
    newer = b'{"format": "golf-records", "version": 2, "results": {}}'
    assert cause_of(read_records, newer) is Malformed.TOO_NEW


@given(st.integers(0, 600), st.binary(max_size=6), st.integers(0, 3))
def test_no_damage_to_a_request_or_a_file_raises_anything_but_a_refusal(place, junk, cut):
    request = b'{"id":1,"today":"2026-12-25","ask":{"type":"play","seq":1,"card":"7H"}}'
    for read, sound in ((decode_request, request), (read_records, RECORDS.encode())):
        at = place % len(sound)
        try:
            assert read(sound[:at] + junk + sound[at + cut :]) is not None
        except GolfError as refusal:
            assert refusal.reason


def test_a_request_that_is_not_understood_is_refused_and_the_game_goes_on(server):
    with page_at(server) as page:
        page.socket.send("[" * 50_000)
        assert page.hear()["refusal"]["cause"] == "bad_request"
        reply = page.ask("play", seq=1, card="1X")
        assert (reply["id"], set(reply["refusal"]["reason"])) == (page.id, {"ko", "en"})
        assert page.ask("draw", seq=1)["answer"]["view"]["stock_left"] == 15


def test_moves_do_not_wait_for_the_solver_and_its_queue_is_bounded():
    with Server("--solver-queue", 1) as server, page_at(server) as page:
        page.ask("advise")
        (worker,) = workers_of(server)
        worker.suspend()
        try:
            page.send("advise")
            assert page.ask("advise")["refusal"]["cause"] == "solver_busy"
            assert page.ask("draw", seq=1)["answer"]["events"] == [{"type": "draw", "seq": 1}]
        finally:
            worker.resume()
        assert page.hear()["answer"]["move"]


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
