"""Phrases that several reports share."""

from golf_core import Course
from golf_text import Words


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def numeral(number: float) -> str:
    return with_minus(f"{number:g}")


def with_minus(text: str) -> str:
    """A screen has one kind of minus sign. Only for text without a date or a name in it."""
    return text.replace("-", "−")


def strokes_text(strokes: int, words: Words) -> str:
    return with_minus(words("score.strokes", count=strokes))


def course_title(course: Course, words: Words, *, live: bool = False) -> str:
    rule = None if course.daily else words(f"rule.{course.rule}")
    return dotted(words.course(course, live=live), rule)
