"""A saved page has no Python, so it has a `Study` of its own. The two must answer alike."""

import json
import subprocess
from pathlib import Path
from random import Random

import msgspec

from golf_core import Course, Move
from golf_play.caddie import best_line
from golf_play.replay import Lens, Study, Whose, replay_of, studies_of
from golf_solver import caddie_review, review
from support.games import finish_hole, game_of

ON_A_RETRY = [("go-on", None), ("close", None), *(("choose", move) for move in Move)]
ON_A_LINE = [("step", 1), ("step", -1), ("seek", 99), ("lens", Lens.HINDSIGHT), ("close", None)]
ELSEWHERE = [
    *ON_A_LINE,
    *(("seek", 0), ("hole", 0), ("hole", 1), ("hole", 2), ("lens", Lens.CADDIE)),
    *(("next", None), ("retry", None), *(("watch", whose) for whose in Whose)),
]


def press(study, name, value):
    def watch(whose):
        caddies = study.reviews[study.played.index].line
        study.watch(whose, caddies if whose is Whose.CADDIE else best_line(study.hole))

    controls = {
        "step": study.playback.step_by,
        "seek": study.playback.seek,
        "hole": study.open_hole,
        "lens": study.choose_lens,
        "next": study.go_on,
        "watch": watch,
        "retry": study.begin_retry,
        "choose": study.retry and study.retry.choose,
        "go-on": study.go_on,
        "close": study.end_detour,
    }
    controls[name]() if value is None else controls[name](value)


def place_of(study):
    retry = study.retry
    quiz = retry and [retry.number, retry.right_at_once, [label.move for label in retry.labels]]
    at = study.played.index, study.playback.step
    return [
        *at,
        study.lens,
        study.on_detour,
        study.can_retry,
        bool(study.why),
        study.move_number,
        quiz,
    ]


def test_the_same_presses_lead_to_the_same_places():
    game = game_of(Course.of_round(7))
    finish_hole(game)
    game.next_hole()
    finish_hole(game)
    state, study = game.state, Study(game.state)
    reviews = [caddie_review(hole) for hole in state.holes]
    for index, hole in enumerate(state.holes):
        study.hear_caddie(index, reviews[index])
        study.hear_solver(index, review(hole))

    chance, presses, places = Random(1), [], []
    for _ in range(1000):
        offered = ON_A_RETRY if study.retry else ON_A_LINE if study.on_detour else ELSEWHERE
        presses.append(chance.choice(offered))
        press(study, *presses[-1])
        places.append(place_of(study))
    assert any(quiz and quiz[1] for *_, quiz in places)

    given = {"replay": replay_of(state), "studies": studies_of(state, reviews), "presses": presses}
    script = Path(__file__).parent / "scripts/press-study.js"
    answer = subprocess.check_output(["node", script], input=msgspec.json.encode(given))
    assert json.loads(answer) == places
