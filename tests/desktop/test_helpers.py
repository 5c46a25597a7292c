"""The caddie's process: it works ahead, and is started again whenever it dies."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import psutil
import pytest

from golf_cli.desktop import SERVICES
from golf_core import Course
from golf_play.jobs import Lane, job
from golf_play.views import Note, Pending
from support.desktop import HeldCaddie, services_with
from support.games import first_legal_moves

MOVES = first_legal_moves(1)


def verdict(player):
    notes = (block for block in player.sheet.blocks if isinstance(block, Note))
    return next((note.text for note in notes if note.tone == "caddie"), None)


def run_in_the_caddies_place(player, function, *arguments):
    heard = []
    player.app.player.run(job(Lane.CADDIE, function, *arguments), heard.append, heard.append)
    return player.wait(lambda: heard)[0]


@pytest.mark.slow
def test_killed_while_idle_working_ahead_or_thinking_the_caddie_still_answers(launch):
    player, chance = launch(services=SERVICES), Random(22)
    killed = set()

    def kill(then):
        caddie = psutil.Process(run_in_the_caddies_place(player, os.getpid))
        then()
        caddie.kill()
        killed.add(caddie.pid)

    player.app.begin(Course.of_deal(1))
    cut = chance.choice([n for n, move in enumerate(MOVES[:12]) if move == "d"]) + 1
    kill(lambda: None)
    kill(lambda: player.moves(MOVES[:cut]))
    kill(lambda: (player.moves(MOVES[cut:]), player.keys("Return")))
    assert verdict(player) is None and len(killed) == 3
    assert "stroke" in player.wait(lambda: verdict(player))
    assert player.app.notices.texts == []


@pytest.mark.slow
def test_a_job_that_kills_every_caddie_is_refused_once_and_the_next_is_answered(launch):
    player = launch(services=SERVICES)
    assert "keeps being stopped" in str(run_in_the_caddies_place(player, os._exit, 1))
    assert run_in_the_caddies_place(player, abs, -1) == 1


def test_a_fault_in_a_job_reaches_the_player_in_their_own_words(launch, caplog):
    player = launch(services=replace(SERVICES, start_caddie=ThreadPoolExecutor))
    assert "could not be worked out" in str(run_in_the_caddies_place(player, divmod, 1, 0))
    assert "ZeroDivisionError" in caplog.text


def test_the_caddie_works_ahead_and_nothing_waits_for_it_or_shows_it(launch):
    caddie = HeldCaddie()
    player = launch(services=services_with(caddie))
    player.app.begin(Course.of_deal(1))
    player.wait(lambda: caddie.jobs)
    player.moves(MOVES)
    player.settle()
    assert any(isinstance(block, Pending) for block in player.sheet.blocks)
    player.caddie = caddie
    player.let_the_caddie_think()
    assert verdict(player) and "First go" in player.texts()
    assert not player.window.render(1) and not player.app.workers.running
