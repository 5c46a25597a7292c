"""A page's requests, with no socket."""

import asyncio
import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golf_core import Course, Outcome, Rule, daily_candidates, encode_event, read_code
from golf_play.session import Session
from golf_solver import daily_course
from support.games import best_moves, code_of, finish, first_legal_moves, game_of

TODAY = date(2026, 12, 25)


def ask(session, type, upload=b"", **fields):
    frame = json.dumps({"id": 1, "today": str(TODAY), "ask": {"type": type, **fields}})
    reply = json.loads(asyncio.run(session.reply(frame, upload)))
    return reply["answer"] if "answer" in reply else reply["refusal"]["cause"]


def log_of(game):
    return b"\n".join(map(encode_event, game.events))


@pytest.fixture
def session():
    session = Session()
    ask(session, "new-deal", rule="standard", number=1)
    return session


def test_an_intention_for_an_earlier_position_is_refused_and_appends_nothing(session):
    ask(session, "draw", seq=1)
    assert ask(session, "draw", seq=1) == "out_of_order"
    assert len(session.game.events) == 2


def test_moves_behind_a_refused_log_reach_no_game(session):
    assert ask(session, "resume", b"{") == "bad_event"
    assert ask(session, "draw", seq=1) == "no_game_open"


def test_a_log_past_the_limit_is_refused():
    assert ask(Session(max_events=10), "resume", log_of(game_of(1, "du" * 5))) == "too_many_events"


def test_a_game_finished_again_keeps_the_date_of_its_first_finish(session):
    update = ask(session, "resume", log_of(finish(game_of(1))), first_finished="2026-12-01")
    assert update["result"]["outcome"]["first_finished"] == "2026-12-01"


def test_a_code_with_a_false_daily_gives_an_ordinary_hole(session):
    deal = next(deal for deal in daily_candidates(TODAY) if deal != daily_course(TODAY).deal)
    view = ask(session, "same-as", code=code_of(Course.of_daily(TODAY, deal), ""))["view"]
    assert (view["mode"], view["deal"]) == ("single", deal)


def test_a_deal_number_is_read_as_it_was_typed(session):
    assert ask(session, "typed-deal", rule="wrap", typed="#1,000")["view"]["deal"] == 1000


@pytest.mark.parametrize(("latest", "new_record"), [("best", True), ("worse", False)])
def test_only_beating_an_earlier_score_is_a_new_record(session, latest, new_record):
    scores = {"best": 2, "worse": 3}
    lines = (Outcome(id, Rule.WRAP, (strokes,), TODAY, TODAY) for id, strokes in scores.items())
    standing = ask(session, "tally", b"\n".join(map(encode_event, lines)), latest=latest)
    assert standing["new_record"] == new_record


def test_a_few_damaged_entries_are_listed_and_a_flood_of_them_is_refused(session):
    assert ask(session, "start-page", b'{"results":[7]}')["damaged"] == {"results": [0]}
    assert ask(session, "tally", b"\n" * 2**20) == "not_records"


def test_what_version_1_stored_is_mended_by_the_best_finish_and_its_rival_becomes_a_friend(session):
    clear, poor = best_moves(2), first_legal_moves(2)
    game = game_of(2, clear + "u" * len(clear) + poor, id="old", began=TODAY)
    days = {"began": "2026-12-25", "first_finished": "2026-12-26"}
    outcome = {"id": "old", "rule": "standard", "strokes": [game.state.position.strokes], **days}
    old = {
        "result": {"outcome": outcome, "touched": 5},
        "events": [json.loads(encode_event(event)) for event in game.events],
        "rival": code_of(2, poor),
    }
    changes = ask(session, "mend", json.dumps(old).encode())["changes"]
    (result,), (friend,) = changes["results"], changes["friends"].values()
    assert (result["outcome"], result["touched"]) == ({**outcome, "strokes": [-5]}, 5)
    assert (result["code"], friend["code"]) == (code_of(2, clear), old["rival"])


@pytest.mark.parametrize(
    ("addresses", "last_line"),
    [
        ({"server": "https://golf.example"}, "https://golf.example/g/GOLF1-"),
        ({"server": "http://127.0.0.1:8000"}, "GOLF1-"),
        (
            {"server": "http://localhost", "site": "https://me.example/a"},
            "https://me.example/a/#g/",
        ),
    ],
)
def test_a_share_never_has_a_link_that_only_this_computer_can_open(addresses, last_line):
    session = Session(**addresses)
    ask(session, "new-deal", rule="standard", number=1)
    assert ask(session, "share")["text"]["en"].splitlines()[-1].startswith(last_line)


@pytest.mark.slow
def test_the_caddie_is_asked_once_for_a_hole_and_plays_on_the_leaderboard():
    jobs = []

    async def ponder(job, question):
        jobs.append(question)
        return job(question)

    session, code = Session(ponder=ponder), code_of(77, first_legal_moves(77))
    summary = ask(session, "caddie-summary", code=code)
    account = ask(session, "caddie-view", code=code, hole=0)["account"]
    assert account[1]["strokes"] == summary["figures"][0]["value"]
    line = ask(session, "review-line", code=code, hole=0, whose="caddie")
    assert line["views"][-1]["strokes"] == summary["caddie"]
    assert len(jobs) == 1
    caddie = ask(session, "caddie-game", code=code)
    (row,) = ask(session, "leaderboard", code=code, caddie=caddie)["value"]["rows"]
    assert (row["who"], row["strokes"]) == ("caddie", summary["caddie"])
    assert read_code(caddie).state.finished


@given(st.integers(0, 80), st.binary(max_size=6), st.integers(0, 3))
def test_no_damage_to_a_request_gives_anything_but_a_reply(at, junk, cut):
    sound = b'{"id":1,"today":"2026-12-25","ask":{"type":"play","seq":1,"card":"7H"}}'
    reply = asyncio.run(Session().reply(sound[:at] + junk + sound[at + cut :]))
    assert json.loads(reply)["refusal"]["reason"]["ko"]


def test_a_damaged_result_of_version_1_does_not_cost_its_log(session):
    game = finish(game_of(2, id="old", began=TODAY))
    events = [json.loads(encode_event(event)) for event in game.events]
    old = {"result": {"outcome": {"id": "old", "rule": "chess"}}, "events": events}
    mended = ask(session, "mend", json.dumps(old).encode())
    assert [brief["id"] for brief in mended["briefs"]] == ["old"]
    assert mended["changes"]["results"][0]["outcome"]["strokes"] == [game.state.position.strokes]


@pytest.mark.slow
def test_a_web_page_is_made_by_the_job_that_the_session_was_handed(session):
    def make_page(state, language, reviews):
        return f"{state.course.deal} {language} {len(reviews)}".encode()

    assert ask(session, "review-page") == "bad_request"
    session = Session(make_page=make_page)
    ask(session, "resume", log_of(game_of(2, best_moves(2))))
    assert ask(session, "review-page", caddie=False) == "2 en 0"
    assert ask(session, "review-page") == "2 en 1"
