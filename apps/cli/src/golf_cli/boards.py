"""Leaderboards and weeks, as tables or as JSON. Each has first goes, and best finishes."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import click

from golf_cli.output import print_json
from golf_core.formats.share_code import CodedGame
from golf_play.commands import Finishes
from golf_play.context import Context
from golf_play.friends.messages import help_text
from golf_play.friends.people import Attempt, entrants_on, names_of, ranked
from golf_play.friends.weeks import (
    MISSED_DAY,
    WORST_DAY,
    Week,
    WeekDay,
    week_of,
    week_title,
    winners_text,
)
from golf_play.journal.facts import CourseKey, in_order
from golf_play.wording import course_title
from golf_text import Words
from golf_text.share import score_line


class _Row(NamedTuple):
    place: int | None
    name: str
    is_named: bool
    attempt: Attempt


def print_boards(me: Context, as_json: bool) -> None:
    """In the order in which the courses first came."""
    results = me.journal.friends.results
    for number, key in enumerate(sorted(results, key=lambda key: min(map(in_order, results[key])))):
        first, best = _rows(me, key, "first"), _rows(me, key, "best")
        if not best:  # Everybody on it has been removed.
            continue
        if as_json:
            tables = {"rows": list(map(_fields, best)), "first_goes": list(map(_fields, first))}
            print_json({**_course_fields(key), **tables})
            continue
        title = course_title(key.course(), me.words, live=False)
        click.echo(f"\n{title}" if number else title)
        if first:
            _print_rows(key, first, "first", me.words)
        if best != first:
            _print_rows(key, best, "best", me.words)


def print_week(me: Context, day: date, as_json: bool) -> None:
    first, best, say = week_of(me, day, "first"), week_of(me, day, "best"), me.words
    winners = [row.name for row in first.winners]
    if as_json:
        tables = {"rows": _week_fields(best), "first_goes": _week_fields(first)}
        print_json({"days": first.days, "over": first.over, "winners": winners, **tables})
        return
    click.echo(week_title(first, say))
    if not first.rows:
        click.echo(say("cli.empty-week"))
        return
    if winners:
        click.echo(winners_text(winners, say))
    _print_week(first, "first", say)
    if _week_fields(best) != _week_fields(first):
        _print_week(best, "best", say)
    click.echo(f"\n{say('week.about', worst=WORST_DAY, missed=MISSED_DAY)}")


def _rows(me: Context, key: CourseKey, finishes: Finishes) -> list[_Row]:
    placed = ranked(entrants_on(me, key), finishes)
    names = names_of(me, [entrant for _, entrant in placed])
    return [
        _Row(place, name, bool(entrant.name), attempt)
        for (place, entrant), name in zip(placed, names, strict=True)
        if (attempt := entrant.attempt(finishes))
    ]


def _course_fields(key: CourseKey) -> dict[str, object]:
    numbers = {"daily": key.daily, "deal": key.deal, "round": key.round}
    return {"mode": key.mode, **numbers, "rule": key.rule}


def _fields(row: _Row) -> dict[str, object]:
    attempt = row.attempt
    return {
        "place": row.place,
        "name": row.name if row.is_named else None,
        "strokes": sum(attempt.strokes) if attempt.strokes else None,
        "unaided": not (attempt.practice or CodedGame.read(attempt.code).helped),
        "code": attempt.code,
    }


def _week_fields(week: Week) -> list[dict[str, object]]:
    return [
        {
            "place": row.place,
            "name": row.name if row.entrant.name else None,
            "strokes": row.strokes,
            "played": [day.strokes for day in row.days],
            "charged": [day.charged for day in row.days],
        }
        for row in week.rows
    ]


def _print_rows(key: CourseKey, rows: Sequence[_Row], finishes: Finishes, say: Words) -> None:
    from golf_cli.tables import print_table

    course = key.course()
    cells = [
        (
            row.name,
            row.place,
            # Not every console has the typographer's minus.
            score_line(course, row.attempt.strokes, say).replace("−", "-"),
            help_text(row.attempt, say) if finishes == "best" else "",
        )
        for row in rows
    ]
    click.echo()
    headings = (say(f"leaderboard.{finishes}"), say("leaderboard.place"), say("scorecard.result"))
    print_table((*headings, ""), cells)


def _print_week(week: Week, finishes: Finishes, say: Words) -> None:
    from golf_cli.tables import print_table

    names = say("calendar.weekdays").split()
    days = [names[day.isoweekday() % 7] for day in week.days]
    headings = (say(f"leaderboard.{finishes}"), say("leaderboard.place"))
    rows = ((row.name, row.place, *map(_day_cell, row.days), row.strokes) for row in week.rows)
    click.echo()
    print_table((*headings, *days, say("scorecard.total")), rows)


def _day_cell(day: WeekDay) -> object:
    """A charge that is not the day's own score stands in brackets, so that a row adds up."""
    return day.strokes if day.charged in (None, day.strokes) else f"({day.charged})"
