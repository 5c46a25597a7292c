"""Writes which try is the daily of each date, so that a page can deal it without the solver.

The dailies are permanent, so this gives the same file every time. It takes a few minutes.
"""

from datetime import date, timedelta
from pathlib import Path
from string import ascii_lowercase, digits

from golf_core.deals import daily_candidates
from golf_solver import daily_course

FIRST, LAST = date(2026, 1, 1), date(2036, 12, 31)
TARGET = Path(__file__).parents[1] / "apps/web/src/golf_web/documents/daily_tries.txt"


def try_of(day: date) -> str:
    """As one digit in base 36."""
    return (digits + ascii_lowercase)[daily_candidates(day).index(daily_course(day).deal)]


def main() -> None:
    months: dict[str, str] = {}
    for day in (FIRST + timedelta(count) for count in range((LAST - FIRST).days + 1)):
        month = f"{day:%Y-%m}"
        months[month] = months.get(month, "") + try_of(day)
    lines = (f"{month} {tries}\n" for month, tries in months.items())
    TARGET.write_text("".join(lines), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
