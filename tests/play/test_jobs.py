"""The one scheduler, and the requests that wait for it."""

import pytest

from golf_core import GolfError, Rule
from golf_play import NewDeal, Player, commands
from golf_play.caddie import prepare
from golf_play.jobs import Lane, job
from golf_play.trouble import Trouble
from support.golfers import DAILY, POOR, HeldBack, sent


@pytest.fixture
def workers():
    return HeldBack(*Lane, works_ahead=True)


@pytest.fixture
def player(workers):
    return Player(workers=workers)


def refuse():
    raise GolfError(Trouble.SOLVER_BUSY)


def test_a_lane_does_the_latest_job_first_and_holds_up_no_other_lane(player, workers):
    heard = []
    for number in range(3):
        player.run(job(Lane.CADDIE, str, number), heard.append, pytest.fail)
    player.run(job(Lane.HINT, str, "hint"), heard.append, pytest.fail)
    workers.finish()
    assert heard == ["0", "hint", "2", "1"] and not player.busy


def test_a_shared_job_is_done_once_and_a_failure_is_not_kept(player, workers):
    heard = []
    for _ in range(2):
        for _ in range(20):
            player.run(job(Lane.SOLVER, str, 1, shared=True), heard.append, pytest.fail)
        player.run(job(Lane.HINT, refuse, shared=True), pytest.fail, heard.append)
        workers.finish()
    assert (heard.count("1"), len(heard)) == (40, 42)
    assert [each.function for each in workers.started] == [str, refuse, refuse]


def test_a_cancelled_request_is_never_heard_of_and_its_waiting_job_never_runs(player, workers):
    requests = [player.run(job(Lane.SOLVER, str, n), pytest.fail, pytest.fail) for n in range(2)]
    for request in requests:
        request.cancel()
    workers.finish()
    assert len(workers.started) == 1 and not player.busy


def test_a_begun_job_is_stopped_once_nobody_wants_it_if_its_workers_can(player, workers):
    start, stopped = workers.start, []
    workers.start = lambda job, done: start(job, done) or (lambda: stopped.extend(job.arguments))
    first, twin, _ = (player.run(job(Lane.SOLVER, str, n), print, print) for n in (1, 1, 2))
    first.cancel()
    assert stopped == []
    twin.cancel()
    assert stopped == [1] and [each.arguments for each in workers.started] == [(1,), (2,)]


def test_a_long_chat_is_read_in_short_jobs_and_shows_its_progress(player, workers):
    text = " ".join(sent(DAILY, POOR, f"name{number}") for number in range(500))
    views = []
    player.ask(commands.Read(text.encode()), views.append, pytest.fail, views.append)
    workers.finish()
    assert [view.blocks[0].done for view in views[:-1]] == [None, 0, 0.4, 0.8]
    assert {each.lane for each in workers.started} == {Lane.READING}
    assert views[-1].notice == "Read 500 results."


def test_a_chat_taken_a_few_results_at_a_time_keeps_them_all(player, workers):
    text = " ".join(sent(DAILY, POOR, f"name{number}") for number in range(30))
    player.context.results_a_turn, turns = 7, []
    workers.soon = lambda go_on: turns.append(len(player.context.journal.lines)) or go_on()
    player.ask(commands.Keep(text.encode()), print, pytest.fail)
    workers.finish()
    assert (turns, len(player.context.journal.lines)) == ([7, 14, 21, 28], 30)


def test_the_caddie_works_ahead_on_the_latest_draw_alone(player, workers):
    game = player.open(NewDeal(Rule.STANDARD, 1))
    for _ in range(3):
        game.draw()
    _, done = workers.held.pop()
    done(None)
    assert [(each.function, len(each.arguments[0].moves)) for each in workers.started] == [
        (prepare, 0),
        (prepare, 3),
    ]


def test_a_hint_that_fails_says_why_and_frees_the_button(player, workers):
    player.open(NewDeal(Rule.STANDARD, 1))
    refusals = []
    button = player.hint_button(refusals.append)
    button.press()
    workers.held.pop()[1](GolfError(Trouble.SOLVER_BUSY))
    assert (len(refusals), button.busy) == (1, False)
