"""A date, as people write one. Which number is the day and which the month is never guessed."""

import re
from contextlib import suppress
from datetime import date, timedelta

from golf_core.errors import BadInput, Malformed, excerpt
from golf_core.formats.typed import as_typed

_MAX_CHARACTERS = 100
_DAYS_FROM_TODAY = {"today": 0, "오늘": 0, "yesterday": -1, "어제": -1, "tomorrow": 1, "내일": 1}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

_YEAR, _MONTH, _DAY = r"(?P<year>\d{4})", r"(?P<month>\d\d?)", r"(?P<day>\d\d?)"
_NAMED_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*\.?"
_THEN = "(?: ?[-./] ?| )"
_FORMS = (
    rf"{_YEAR}{_THEN}{_MONTH}{_THEN}{_DAY}",
    rf"(?:{_YEAR} ?년 ?)?{_MONTH} ?월 ?{_DAY} ?일?",
    rf"{_NAMED_MONTH} {_DAY}(?:st|nd|rd|th)?(?:,? {_YEAR})?",
    rf"{_DAY}(?:st|nd|rd|th)?[- ]{_NAMED_MONTH}(?:,?[- ]{_YEAR})?",
)
_WEEKDAY = re.compile(
    r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? | ?(?:\(\w{1,3}\)|[월화수목금토일]요일)$"
)


def read_date(text: str, today: date) -> date:
    """A date with no year is the one nearest to `today`. Raises `BadInput`."""
    typed = _WEEKDAY.sub("", as_typed(text[:_MAX_CHARACTERS])).rstrip(". ")
    if typed in _DAYS_FROM_TODAY:
        return today + timedelta(_DAYS_FROM_TODAY[typed])
    with suppress(ValueError):
        return date.fromisoformat(typed.upper())
    cause = Malformed.NOT_A_DATE
    if parts := next(filter(None, (re.fullmatch(form, typed) for form in _FORMS)), None):
        if days := _days(parts, today):
            return min(days, key=lambda day: abs(day - today))
        cause = Malformed.NO_SUCH_DAY
    elif re.fullmatch(rf"\d\d?{_THEN}\d\d?(?:{_THEN}\d{{1,4}})?", typed):
        cause = Malformed.DATE_ORDER
    raise BadInput(cause, text=excerpt(text.strip()))


def _days(parts: re.Match[str], today: date) -> list[date]:
    month = _MONTHS.index(parts["month"]) + 1 if parts["month"] in _MONTHS else int(parts["month"])
    days = []
    for year in [int(parts["year"])] if parts["year"] else range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            days.append(date(year, month, int(parts["day"])))
    return days
