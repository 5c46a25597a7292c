"""Share codes as they really arrive."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golf_core import (
    FoundCode,
    clean_name,
    find_code,
    read_chat,
    read_code,
    scorecard,
    signed_code,
)
from support.messages import ENCODINGS, HOLE, MANGLINGS, NICKNAMES, ROUND, message
from support.reference import SAMPLES


@pytest.mark.parametrize("way", MANGLINGS)
def test_a_mangled_message_gives_its_code(way):
    for code in (HOLE, ROUND):
        chat = read_chat(MANGLINGS[way](message(code)))
        assert (chat.codes, chat.damaged) == ((FoundCode(code),), ())


@pytest.mark.parametrize("between", ["\n", "\r\n> ", "=\n", " \n\n    "])
def test_a_line_may_break_anywhere_in_a_code(between):
    for place in range(len(HOLE)):
        assert find_code(HOLE[:place] + between + HOLE[place:] + " ok").code == HOLE


@pytest.mark.parametrize("name", ["wrapped-mail.txt", "quoted-reply.txt"])
def test_real_mail_opens(name):
    state = read_code((SAMPLES / "messages" / name).read_bytes()).state
    assert (state.course.round, state.course.rule, scorecard(state).strokes) == (7, "standard", -6)


@pytest.mark.parametrize("nickname", NICKNAMES)
@pytest.mark.parametrize("for_link", [False, True])
def test_a_nickname_travels_beside_its_code(nickname, for_link):
    signed = signed_code(HOLE, nickname, for_link=for_link)
    assert signed.isascii() or not for_link
    texts = [f"({signed}).", f"“{signed}”", f"{signed}/", f"**{signed}**!"]
    for text in texts + [encode(message(signed)) for encode in ENCODINGS.values()]:
        assert find_code(text) == FoundCode(HOLE, nickname), text
    assert read_chat(signed).damaged == ()


@given(st.text(st.characters(exclude_categories=())), st.booleans())
def test_any_nickname_comes_back_as_its_clean_name(nickname, for_link):
    assert find_code(signed_code(HOLE, nickname, for_link=for_link)).name == clean_name(nickname)


def test_a_message_keeps_hangul_readable_and_no_nickname_leaves_the_code_alone():
    assert signed_code(HOLE, "버디 왕") == f"{HOLE}?by=버디%20왕"
    assert signed_code(HOLE, " \u200b") == HOLE


@pytest.mark.parametrize("nickname", NICKNAMES)
def test_a_signed_code_still_opens_in_the_first_release(nickname):
    # Version 1.0.0 takes this match, and tries its words one after another.
    finder = re.compile(r"GOLF([1-9]\d{0,5})-(?=([0-9A-Z][-0-9A-Z\s]{0,999}))", re.I | re.A)
    for for_link in (False, True):
        found = finder.search(message(signed_code(ROUND, nickname, for_link=for_link)))
        assert found[0] + found[2].split()[0].replace("-", "") == ROUND


def test_a_leaderboards_link_gives_every_code_and_name():
    signed = [signed_code(code, name, for_link=True) for code, name in [(HOLE, "가"), (ROUND, "")]]
    chat = read_chat(f"https://golf.example/#g/{'&'.join(signed * 2)}.")
    assert chat.codes == (FoundCode(HOLE, "가"), FoundCode(ROUND)) * 2
