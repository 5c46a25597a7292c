"""Dates, deal numbers and names, as people type them."""

import unicodedata
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golf_core import MAX_NAME, BadInput, Malformed, clean_name, read_date, read_deal_number

TODAY = date(2027, 1, 5)


@pytest.mark.parametrize(
    "text",
    [
        *("2026-12-25", "20261225", "2026-W52-5", "2026.12.25", "2026. 12. 25.", "2026/12/25"),
        *("2026년 12월 25일", "2026년12월25일 금요일", "2026. 12. 25. (금)", "12월 25일"),
        *("２０２６－１２－２５", " \u200e2026–12–25\n", "Friday, December 25, 2026", "25th Dec"),
    ],
)
def test_a_date_reads_the_same_however_it_is_written(text):
    assert read_date(text, TODAY) == date(2026, 12, 25)


@pytest.mark.parametrize(
    ("text", "day"),
    [("2027-1-5", 5), ("Today", 5), ("오늘", 5), ("YESTERDAY", 4), ("어제", 4), ("내일", 6)],
)
def test_a_date_may_be_short_or_a_word(text, day):
    assert read_date(text, TODAY) == date(2027, 1, day)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[(text, Malformed.DATE_ORDER) for text in ("5/1/2026", "25.12.2026", "26.1.5", "1/5")],
        *[(text, Malformed.NO_SUCH_DAY) for text in ("2026-02-30", "2026-25-12", "0000-1-1")],
        *[(text, Malformed.NOT_A_DATE) for text in ("", "soon", "2026", "2026-12-25 1")],
    ],
)
def test_day_and_month_are_never_guessed(text, cause):
    with pytest.raises(BadInput) as refusal:
        read_date(text, TODAY)
    assert refusal.value.cause is cause


@pytest.mark.parametrize(
    "text",
    [
        *("1042", " 01042\n", "#1042", "# 1,042", "1042번", "1,042번 판", "ms1042", "MS1042"),
        *("＃１０４２", "1\u202f042", "1_042", "+1042", "Deal 1042", "No. 1042", "라운드 1042"),
    ],
)
def test_a_deal_number_reads_the_same_however_it_is_written(text):
    assert read_deal_number(text) == 1042


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[(t, Malformed.NO_NUMBER) for t in ("", " ")],
        *[(t, Malformed.NOT_A_NUMBER) for t in ("x", "1,2", "4 2", "1.5", "1e3", "9" * 5000)],
        *[(t, Malformed.NUMBER_RANGE) for t in ("0", "-1", "2,147,483,648")],
    ],
    ids=lambda value: str(value)[:20],
)
def test_anything_else_is_not_taken_for_a_deal_number(text, cause):
    with pytest.raises(BadInput) as refusal:
        read_deal_number(text)
    assert refusal.value.cause is cause


WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
SIGNS = ["👩‍💻", "👩🏽‍💻", "👨‍👩‍👧‍👦", "🏌️‍♀️", "🇰🇷", "1️⃣", WALES]


@pytest.mark.parametrize("sign", SIGNS)
def test_an_emoji_stays_whole_or_goes_whole(sign):
    assert clean_name(f"{sign} Ann") == f"{sign} Ann"
    assert clean_name("a" * (MAX_NAME - 1) + sign) == "a" * (MAX_NAME - 1)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann\n\tLee ", "Ann Lee"),
        ("\u202eAnn\u2066\x1b\x00\u200d\ud800", "Ann"),
        ("\u3164\u200b", ""),
        (unicodedata.normalize("NFD", "민수 Ángel"), "민수 Ángel"),
        ("ㅋㅋ <b>", "ㅋㅋ <b>"),
        ("\U0001fae9", "\U0001fae9"),
    ],
    ids=ascii,
)
def test_a_name_is_one_line_with_nothing_hidden(typed, name):
    assert clean_name(typed) == name


@given(st.lists(st.characters(exclude_categories=()) | st.sampled_from([*SIGNS, " ", "\u200d"])))
def test_a_clean_name_is_short_and_stays_as_it_is(parts):
    name = clean_name("".join(parts))
    assert len(name.encode().decode()) <= MAX_NAME
    assert clean_name(name) == name
