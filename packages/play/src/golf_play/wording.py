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
    """A deal's or a round's number gives its cards away, so it is left out while `live`."""
    if course.daily:
        return words.course(course)
    name = words(f"mode.{course.mode}") if live else words.course(course)
    return dotted(name, words(f"rule.{course.rule}"))
