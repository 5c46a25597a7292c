"""Phrases that several views share."""

from datetime import date

from golf_core import Course
from golf_core.reach import Reach, reach_of
from golf_text import Words


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def numeral(number: float | None) -> str:
    return "–" if number is None else with_minus(f"{number:g}")


def ordinal(place: int, words: Words) -> str:
    kind = "other" if place % 10 not in (1, 2, 3) or place % 100 in (11, 12, 13) else place % 10
    return words(f"ordinal.{kind}", place=place)


def against_par(to_par: int) -> str:
    """As on a scorecard: "+2", "E" or "−3"."""
    return with_minus(f"{to_par:+}") if to_par else "E"


def with_minus(text: str) -> str:
    """A screen has one kind of minus sign. Only for text without a date or a name in it."""
    return text.replace("-", "−")


def strokes_text(strokes: int, words: Words) -> str:
    return with_minus(words("score.strokes", count=strokes))


def day_text(day: date, words: Words) -> str:
    """As in "25 Dec"."""
    month = words("calendar.months").split()[day.month - 1]
    return words("calendar.day", day=day.day, month=month[:3])


def course_title(course: Course, words: Words, *, live: bool = False) -> str:
    rule = None if course.daily else words(f"rule.{course.rule}")
    return dotted(words.course(course, live=live), rule)


def reach_note(link: str | None, words: Words) -> str:
    reach = reach_of(link) if link else Reach.INTERNET
    return "" if reach is Reach.INTERNET else words(f"reach.{reach}")
