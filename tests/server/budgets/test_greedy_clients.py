"""Clients that keep within the limits on messages, on a real server. Each has its own address."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import psutil
import pytest

from golf_core import encode_event, share_code
from golf_live import Close, new_secret, token_of
from golf_live.messages import MAX_BATCH, Begin, Events, Goodbye
from golf_play.journal.facts import Look
from golf_play.journal.lines import line_of
from support.games import finish, game_of
from support.play_socket import page_at, workers_of
from support.servers import Server
from support.spectators import Sender, Spectator, closing_of
from support.waiting import PATIENCE, until

MEGABYTE = 2**20
LONG_GAME = game_of(1, "du" * 2000)  # 0.4 MB
LONG_LOG = b"\n".join(map(encode_event, LONG_GAME.events))
CODE = share_code(finish(game_of(1)).state)
CHAT = f"{'chatter ' * 1000}{CODE}".encode()


@pytest.fixture(scope="module")
def server():
    memory = ("--max-held-megabytes-per-address", 1, "--max-held-megabytes", 3)
    with Server(*memory, "--solver-queue", 1) as server:
        with page_at(server) as page:
            page.ask("advise")
            (server.hint_worker,) = workers_of(server)
            page.ask("best")
            (server.job_worker,) = set(workers_of(server)) - {server.hint_worker}
            page.upload(CHAT)
            page.ask("keep")
            (server.reader,) = set(workers_of(server)) - {server.hint_worker, server.job_worker}
        yield server


def publish(sender, game):
    events = game.events
    batches = (Events(events[at : at + MAX_BATCH]) for at in range(0, len(events), MAX_BATCH))
    sender.send(Begin(1, game.state.seq), *batches)


def left_behind(server, game, source):
    with Sender(server, source=source) as sender:
        publish(sender, game)
        sender.send(Goodbye())
        assert closing_of(sender.socket)[0] == Close.DONE
    return sender.token


def is_kept(server, token):
    with Spectator(server, token) as late:
        return late.next()["type"] == "view"


def jobs(server, queue):
    return server.metric("golf_jobs", queue=queue)


@contextmanager
def frozen(workers):
    for worker in workers:
        worker.suspend()
    try:
        yield
    finally:
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.resume()


def test_games_left_behind_are_counted_and_push_out_only_those_of_their_address(server):
    neighbours, strangers = (
        left_behind(server, game_of(1, "d"), source) for source in ("127.0.1.1", "127.0.1.2")
    )
    long = [left_behind(server, LONG_GAME, "127.0.1.1") for _ in range(4)]
    assert [is_kept(server, token) for token in long] == [False, False, True, True]
    assert is_kept(server, neighbours) and is_kept(server, strangers)
    assert server.metric("golf_kept_games") == 4
    assert 0.8 * MEGABYTE < server.metric("golf_held_bytes") < MEGABYTE


def test_live_games_past_the_memory_of_one_address_are_told_to_try_later(server):
    with ExitStack() as held:
        for _ in range(2):
            sender = held.enter_context(Sender(server, source="127.0.2.1"))
            publish(sender, LONG_GAME)
            held.enter_context(Spectator(server, sender.token)).sees(LONG_GAME)
        publish(third := held.enter_context(Sender(server, source="127.0.2.1")), LONG_GAME)
        assert closing_of(third.socket)[0] == Close.TRY_LATER


def test_uploads_that_ask_nothing_make_way_for_another_players_long_log(server):
    with ExitStack() as held:
        for number in range(5):
            idle = held.enter_context(page_at(server, f"127.0.3.{number + 1}"))
            idle.upload(bytes(MEGABYTE))
            idle.socket.ping().wait(PATIENCE)
        until(lambda: server.metric("golf_held_bytes") > 2 * MEGABYTE)
        for source in ("127.0.3.9", "127.0.3.5"):  # even one who shares an address with them
            with page_at(server, source) as honest:
                honest.upload(LONG_LOG)
                assert honest.ask("resume")["answer"]["view"]["undos"] == 2000
        assert server.metric("golf_held_bytes") <= 3 * MEGABYTE


def test_going_live_through_the_play_socket_shows_a_long_game_and_then_its_end(server):
    secret = new_secret()
    with page_at(server, "127.0.4.1") as page, Spectator(server, token_of(secret)) as friend:
        page.upload(LONG_LOG)
        page.ask("resume")
        for _ in range(3):
            page.send("go-live", secret=secret)
        friend.sees(LONG_GAME)
        friend.learns(player="live", ended=False)
        page.send("stop-live")
        friend.learns(ended=True)


def test_a_flood_of_pings_counts_as_too_many_messages(server):
    with page_at(server, "127.0.7.1") as page:
        with suppress(OSError):
            page.socket.socket.sendall(b"\x89\x80\0\0\0\0" * 10_000)
        assert closing_of(page.socket)[0] == Close.TOO_FAST


def test_a_share_link_opened_by_a_whole_class_at_once_is_served_to_all(server):
    with ThreadPoolExecutor(12) as visitors:
        pages = visitors.map(server.get, [f"/g/{CODE}?by={n % 3}" for n in range(12)])
        assert {page.status for page in pages} == {200}


def test_moves_and_hints_wait_for_no_longer_job_and_each_queue_is_bounded(server):
    with page_at(server, "127.0.5.1") as page, page_at(server, "127.0.5.2") as other:
        page.ask("draw", seq=1)
        with frozen([server.job_worker]):
            page.send("review")
            until(lambda: jobs(server, "solver") == 1)
            assert other.ask("review")["refusal"]["cause"] == "solver_busy"
            assert server.get(f"/g/{CODE}/replay").status == 503
            assert page.ask("advise")["answer"]["move"]
        assert page.hear()["answer"]["holes"]
        assert server.get(f"/g/{CODE}/replay").status == 200
        page.ask("new-deal", rule="standard", number=5)
        with frozen([server.hint_worker]):
            page.send("advise")
            assert page.ask("draw", seq=1)["answer"]["events"] == [{"type": "draw", "seq": 1}]
        assert page.hear()["answer"]["move"]


def test_forty_requests_for_one_hole_are_worked_out_once_though_the_caddie_is_killed(server):
    code = share_code((game := finish(game_of(3))).state)
    before = server.metric("golf_jobs_done", queue="caddie")
    with ExitStack() as held:
        pages = [held.enter_context(page_at(server, "127.0.9.1")) for _ in range(40)]
        others = set(workers_of(server))
        for page in pages:
            page.resume(game)
        pages[0].send("show-result")
        (caddie,) = until(lambda: set(workers_of(server)) - others)
        caddie.kill()
        for page in pages[1:]:
            page.send("show-result")
        blocks = [block for page in pages for block in page.hear()["answer"]["blocks"]]
        # One job reviews the hole, and one finds its puzzles.
        until(lambda: server.metric("golf_jobs_done", queue="caddie") >= before + 2)
        until(lambda: jobs(server, "caddie") == 0)
        assert server.metric("golf_jobs_done", queue="caddie") == before + 2
    assert sum("caddie" in block.values() for block in blocks) == 40
    with ThreadPoolExecutor(40) as visitors:
        assert {page.status for page in visitors.map(server.get, [f"/g/{code}/replay"] * 40)} == {
            200
        }


def test_a_long_file_holds_up_no_result_and_no_message(server):
    with page_at(server, "127.0.8.1") as reader, page_at(server, "127.0.8.2") as other:
        with frozen([server.reader]):
            reader.upload(CHAT)
            reader.send("read")
            until(lambda: jobs(server, "reading") == 1)
            other.hand_over([])
            other.resume(finish(game_of(3)))
            assert other.ask("show-result")["answer"]["name"] == "result"
            other.upload(CODE.encode())
            assert other.ask("read")["answer"]["name"] == "offer"
        assert reader.hear()["answer"]["name"] == "offer"


@pytest.mark.parametrize("leaving", ["its screen", "the server"])
def test_a_job_ends_when_its_player_leaves(server, leaving):
    with page_at(server, "127.0.6.1") as page, frozen([server.reader]):
        page.upload(CHAT * 50)
        page.send("read")
        until(lambda: jobs(server, "reading") == 1)
        held = server.metric("golf_held_bytes")
        if leaving == "its screen":
            page.send("cancel", request=page.id)
            assert page.ask("draw", seq=1)["answer"]
        else:
            page.socket.close()
        until(lambda: not server.reader.is_running())
        assert jobs(server, "reading") == 0
        assert server.metric("golf_held_bytes") < held - len(CHAT) * 25
    others = set(workers_of(server))
    with page_at(server) as page:
        page.upload(CHAT)
        assert "answer" in page.ask("keep")
    (server.reader,) = set(workers_of(server)) - others


@pytest.mark.parametrize("worker", ["hint_worker", "job_worker", "reader"])
def test_a_worker_that_is_killed_in_mid_job_costs_no_answer(server, worker):
    lanes = {"hint_worker": ("hints", "advise"), "job_worker": ("solver", "best")}
    queue, type = lanes.get(worker, ("reading", "keep"))
    others = set(workers_of(server))
    with page_at(server, "127.0.10.1") as page, frozen([getattr(server, worker)]):
        page.ask("new-deal", rule="standard", number=77)
        page.upload(CHAT if type == "keep" else b"")
        page.send(type)
        until(lambda: jobs(server, queue) == 1)
        getattr(server, worker).kill()
        assert "answer" in page.hear()
    (successor,) = set(workers_of(server)) - others
    setattr(server, worker, successor)


def test_a_journal_is_counted_and_one_that_does_not_fit_ends_the_connection(server):
    lines = [line_of(Look(cards=f"{number:016x}", at=number + 1)) for number in range(2000)]
    with page_at(server, "127.0.11.1") as page:
        before = server.metric("golf_held_bytes")
        assert page.hand_over(lines[:800])["answer"] == {"damaged": []}
        assert server.metric("golf_held_bytes") > before + 0.4 * MEGABYTE
        assert page.hand_over(lines)["refusal"]["cause"] == "no_room_for_records"
        assert closing_of(page.socket)[0] == Close.TRY_LATER
    assert server.metric("golf_held_bytes") <= before


def test_a_job_that_would_never_end_does_not_hold_up_the_servers_stop():
    with Server() as server, page_at(server) as page:
        page.ask("best")
        with frozen(workers := workers_of(server)):
            page.send("review")
            until(lambda: jobs(server, "solver") == 1)
            server.process.send_signal(signal.SIGTERM)
            assert server.process.wait(PATIENCE) == 0
            assert not any(worker.is_running() for worker in workers)
