"""A page's requests as frames, with no socket."""

import json
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golf_core import Course, daily_candidates, encode_event
from golf_play import commands
from golf_play.jobs import Lane
from golf_play.player import HANDLERS
from golf_play.wire import Session
from support.games import best_moves, code_of, finish, first_legal_moves, game_of
from support.golfers import DAILY, HOLES, ROUND, TODAY, HeldBack
from support.reference import SAMPLES


class Line:
    def __init__(self, workers=None, **options):
        self.frames, self._id = [], 0
        self.session = Session(lambda f: self.frames.append(json.loads(f)), workers, **options)

    def send(self, type, upload=b"", **fields):
        self._id += 1
        request = {"id": self._id, "today": str(TODAY), "ask": {"type": type, **fields}}
        self.session.receive(json.dumps(request), upload)
        return self._id

    def ask(self, type, upload=b"", **fields):
        self.send(type, upload, **fields)
        reply = self.frames[-1]
        return reply["answer"] if "answer" in reply else reply["refusal"]["cause"]

    @property
    def facts(self):
        return [line for frame in self.frames for line in frame.get("facts", ())]


def log_of(game):
    return b"\n".join(map(encode_event, game.events))


def journal(lines, *briefs):
    return "\n".join([json.dumps(briefs), *lines]).encode()


@pytest.fixture
def line():
    line = Line()
    line.ask("new-deal", rule="standard", number=1)
    return line


def test_every_command_has_a_handler():
    assert set(get_args(commands.Command)) <= set(HANDLERS)


def test_an_intention_for_an_earlier_position_is_refused_and_appends_nothing(line):
    assert line.ask("draw", seq=1)["events"] == [{"type": "draw", "seq": 1}]
    assert line.ask("draw", seq=1) == "out_of_order"
    assert line.session.player.game.state.seq == 1


def test_moves_behind_a_refused_log_reach_no_game(line):
    assert line.ask("resume", b"{") == "bad_event"
    assert line.ask("draw", seq=1) == "no_game_open"


def test_a_log_past_the_limit_is_refused():
    assert Line(max_events=10).ask("resume", log_of(game_of(1, "du" * 5))) == "too_many_events"


def test_the_journal_is_handed_over_once_and_only_new_facts_come_back(me):
    me.deal(2, best_moves(2))
    lines = [each.decode() for each in me.player.context.journal.lines.values()]
    line = Line()
    assert line.ask("journal", journal([lines[0], "junk", *lines[1:]], 7)) == {"damaged": [1]}
    assert not line.ask("show-start")["newcomer"] and line.facts == []
    line.ask("new-deal", rule="standard", number=1)
    line.ask("draw", seq=1)
    assert [json.loads(fact)["kind"] for fact in line.facts] == ["look"]


def test_a_game_that_the_page_keeps_is_resumed_or_rebuilt(me):
    id = me.round(HOLES[:2]).start.id
    line = Line()
    line.ask("journal", journal(each.decode() for each in me.player.context.journal.lines.values()))
    assert line.ask("same-as", code=code_of(ROUND, "")) == {"kept": id}
    behind = log_of(game_of(ROUND, HOLES[0], id=id))
    for update in (line.ask("rebuild", game=id), line.ask("resume", behind)):
        assert (update["events"][0]["type"], update["view"]["hole"]) == ("start", 2)
    assert line.ask("resume", log_of(me.player.game))["events"] == []


def test_a_look_at_the_game_in_hand_has_the_page_resume_and_gives_it_the_hint():
    line, log = Line(), log_of(game_of(2, "d", id="mine"))
    line.ask("journal")
    line.ask("resume", log)
    line.ask("watch", sure=True)
    assert {"resume": "mine"} in line.frames
    assert [event["type"] for event in line.ask("resume", log)["events"]] == ["hint"]


def test_moves_wait_for_the_game_that_they_follow_but_not_for_a_question():
    workers = HeldBack(Lane.SOLVER, Lane.HINT)
    line = Line(workers)
    ids = [line.send("new-daily", day=str(TODAY)), line.send("advise"), line.send("draw", seq=1)]
    assert line.frames == []
    workers.finish()
    assert [frame["id"] for frame in line.frames if "answer" in frame] == [ids[0], ids[2], ids[1]]


def test_a_cancelled_request_has_no_reply_and_holds_up_none():
    workers = HeldBack(Lane.SOLVER)
    line = Line(workers)
    slow = line.send("new-daily", day=str(TODAY))
    quick = line.send("show-start")
    line.send("cancel", request=slow)
    workers.finish()
    assert [frame["id"] for frame in line.frames] == [quick] and line.session.requests == []


def test_a_pending_view_comes_first_and_says_that_more_follows():
    line = Line(HeldBack(Lane.CADDIE))
    line.ask("resume", log_of(finish(game_of(1))))
    assert line.ask("show-result")["blocks"][-1]["type"] == "pending"
    assert line.frames[-1]["more"]


@pytest.mark.parametrize(
    ("type", "fields"), [("start-page", {}), ("tally", {}), ("new-round", {"rule": "wrap"})]
)
def test_a_page_that_uploads_its_shelf_is_told_to_reload(line, type, fields):
    assert line.ask(type, b'{"results":[]}', **fields) == "stale_page"


def test_the_requests_of_earlier_pages_keep_their_form(line):
    game = finish(game_of(1))
    update = line.ask("resume", log_of(game), first_finished="2026-12-01", result=None)
    assert update["result"]["outcome"]["first_finished"] == "2026-12-01"
    shared = line.ask("share")
    assert list(shared) == ["text", "code", "reach", "scorecard"]
    assert line.ask("open", shared["text"]["ko"].encode())["code"] == shared["code"]
    assert line.ask("save").startswith('{"format":"golf-replay"')
    assert line.ask("best") <= game.state.position.strokes


def test_a_code_with_a_false_daily_gives_an_ordinary_hole(line):
    deal = next(deal for deal in daily_candidates(TODAY) if deal != DAILY.deal)
    view = line.ask("same-as", code=code_of(Course.of_daily(TODAY, deal), ""))["view"]
    assert (view["mode"], view["deal"]) == ("single", deal)


def test_a_deal_number_is_read_as_it_was_typed(line):
    assert line.ask("typed-deal", rule="wrap", typed="#1,000")["view"]["deal"] == 1000


@pytest.mark.parametrize("version", [1, 2])
def test_what_earlier_pages_stored_migrates_whole_and_alike_a_second_time(version):
    stored = (SAMPLES / f"browser-storage-v{version}.json").read_bytes()
    line = Line()
    migrated = line.ask("migrate", stored)
    facts = line.facts
    assert (len(migrated["logs"]), migrated["damaged"]) == (4, [])
    assert line.ask("migrate", stored) == migrated and set(line.facts) == set(facts)
    today = line.ask("show-start")["today"]
    assert (today["score"]["text"], today["streak"]) == ("11", 2)
    assert line.ask("show-start")["has_friends"] is (version == 2)


def test_an_old_log_counts_by_its_best_finish_even_if_its_result_is_damaged():
    clear, line = best_moves(2), Line()
    game = game_of(2, clear + "u" * len(clear) + first_legal_moves(2), id="old", began=TODAY)
    events = [json.loads(encode_event(event)) for event in game.events]
    old = {"events": events, "rival": code_of(2, "h" + clear)}
    stored = {"golf.game.old": json.dumps(old), "golf.result.old": '{"outcome":7}'}
    assert line.ask("migrate", json.dumps(stored).encode())["damaged"] == ["golf.result.old"]
    assert line.ask("show-records", tab="games")["blocks"][1]["rows"][0]["score"]["text"] == "−5"
    assert line.ask("show-friends")["blocks"][1]["rows"][0]["title"] == "Deal 2 · Standard"


@pytest.mark.parametrize(
    ("addresses", "last_line"),
    [
        ({"server": "https://golf.example"}, "https://golf.example/g/GOLF1-"),
        ({"server": "http://127.0.0.1:8000"}, "GOLF1-"),
        ({"server": "http://localhost", "site": "https://me.example"}, "https://me.example/#g/"),
    ],
)
def test_a_share_never_has_a_link_that_only_this_computer_can_open(addresses, last_line):
    line = Line(**addresses)
    line.ask("new-deal", rule="standard", number=1)
    assert line.ask("share")["text"]["en"].splitlines()[-1].startswith(last_line)


@given(st.integers(0, 80), st.binary(max_size=6), st.integers(0, 3))
def test_no_damage_to_a_request_gives_anything_but_a_reply(at, junk, cut):
    sound, line = b'{"id":1,"today":"2026-12-25","ask":{"type":"play","seq":1,"card":"7H"}}', Line()
    line.session.receive(sound[:at] + junk + sound[at + cut :])
    assert line.frames[0]["refusal"]["reason"]["ko"]


def test_a_web_page_is_made_by_the_job_that_the_session_was_handed(line):
    assert line.ask("review-page") == "bad_request"
    line = Line(make_page=lambda state, language, _: f"{state.course.deal} {language}".encode())
    line.ask("resume", log_of(game_of(2, best_moves(2))))
    assert line.ask("review-page", caddie=False) == "2 en"


def test_a_request_whose_pending_view_is_refused_ends_with_that_refusal():
    line = Line()
    assert line.ask("show-leaderboard", course={"rule": "wrap"}) == "number_range"
    assert line.session.requests == []
