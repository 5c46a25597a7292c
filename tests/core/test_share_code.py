import re
from datetime import date

import msgspec
import pytest
from msgspec.structs import replace

from golf_core import (
    MAX_DEAL,
    MAX_EVENTS,
    BadInput,
    Course,
    Move,
    daily_candidates,
    read_code,
    scorecard,
    share_code,
)
from support.games import eight_under, finish, game_of
from support.reference import SAMPLES

STATE = finish(game_of(1, "duh")).state
CODE = share_code(STATE)


@pytest.mark.parametrize(
    ("course", "limit"),
    [
        (Course.of_deal(MAX_DEAL), 72),
        (Course.of_daily(date.max, daily_candidates(date.max)[-1]), 72),
        (Course.of_round(MAX_DEAL), 400),
    ],
)
def test_the_longest_possible_code_is_within_the_limit(course, limit):
    state = game_of(course).state
    hole = replace(state.hole, moves=(Move.DRAW,) * 51, undos=MAX_EVENTS, hints=MAX_EVENTS)
    code = share_code(replace(state, sealed=(hole,) * (course.hole_count - 1), hole=hole))
    assert re.fullmatch(r"[A-Z0-9-]+", code)
    assert len(code) <= limit


@pytest.mark.parametrize(
    "message",
    [
        CODE.lower(),
        f"Golf Solitaire · Deal 1\n{CODE}\nbeat that if you can",
        f"이거 해 봐{CODE}야!",
        f"<https://golf1-club.example/g/{CODE}?from=chat>.",
        f"{CODE[:20]}\r\n{CODE[20:]} ok",
    ],
)
def test_a_code_is_found_in_a_message_or_link(message):
    assert scorecard(read_code(message).state) == scorecard(STATE)


def test_any_one_slip_of_the_finger_is_refused():
    start = len("GOLF1-")
    for i in range(start, len(CODE)):
        slips = {
            CODE[:i] + letter + CODE[i + 1 :] for letter in "0123456789ABCDEFGHJKMNPQRSTUVWXYZ"
        }
        slips |= {
            CODE[:i],
            CODE[:i] + CODE[i + 1 :],
            CODE[:i] + CODE[i : i + 2][::-1] + CODE[i + 2 :],
        }
        for slip in slips - {CODE}:
            with pytest.raises(BadInput):
                read_code(slip)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CODE[:9] + "U" + CODE[10:], "character 10: a share code never has 'U'"),
        (CODE[:-1], "mistyped or cut short"),
        (CODE.replace("GOLF1", "GOLF2"), "format version 2"),
        ("hello", "starts with GOLF1-"),
    ],
)
def test_a_wrong_code_is_refused_with_the_cause(text, message):
    with pytest.raises(BadInput, match=message):
        read_code(text)


def test_a_rounds_code_gives_back_all_nine_holes():
    state = eight_under().state
    assert scorecard(read_code(share_code(state)).state) == scorecard(state)


@pytest.mark.parametrize("line", (SAMPLES / "codes-v1.jsonl").read_bytes().splitlines(), ids=len)
def test_the_frozen_version_1_codes_open_whole(line):
    sample = msgspec.json.decode(line)
    state = read_code(sample["code"]).state
    found = {"course": state.course, "practice": state.start.practice, "card": scorecard(state)}
    assert msgspec.json.decode(msgspec.json.encode({"code": share_code(state), **found})) == sample
