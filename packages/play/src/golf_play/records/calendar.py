"""A month of dailies."""

from calendar import monthrange
from datetime import date, timedelta

from msgspec.structs import replace

from golf_core.records import streak_of
from golf_play import commands
from golf_play.blocks import marked
from golf_play.context import Context
from golf_play.games.start_page import way_to_daily
from golf_play.records.progress import best_streak
from golf_play.views import Action, Badge, Badges, Block, Calendar, Day, Note
from golf_play.wording import day_text, dotted, strokes_text

_EARLIEST = date(2000, 1, 1)


def calendar(me: Context, command: commands.ShowRecords) -> list[Block]:
    words, today, games = me.words, me.today, me.journal.games
    # Tomorrow's daily may have been played from a link, and tomorrow may be next month.
    last = today + timedelta(today + timedelta(1) in games.dailies)
    first = min(max(command.month or today, min(_EARLIEST, today)), last).replace(day=1)
    begun = {brief.course.daily for brief in me.store.unfinished()}
    days = [first + timedelta(count) for count in range(monthrange(first.year, first.month)[1])]

    def turn(label: str, day: date, icon: str) -> Action:
        return Action(words(f"records.{label}-month"), replace(command, month=day), icon)

    month = Calendar(
        words(
            "calendar.title",
            month=words("calendar.months").split()[first.month - 1],
            year=first.year,
        ),
        tuple(words("calendar.weekdays").split()),
        first.isoweekday() % 7,
        tuple(_day(me, day, day in begun) for day in days),
        today,
        turn("earlier", first - timedelta(1), "back") if first > _EARLIEST else None,
        turn("later", days[-1] + timedelta(1), "forward") if days[-1] < last else None,
    )
    streak, best = streak_of(games.on_time, today), best_streak(games.on_time)
    badges = [Badge("streak", words("records.streak", count=streak), streak > 1)] if streak else []
    if best > streak:
        badges.append(Badge("best-streak", words("progress.best-streak", count=best)))
    return [
        month,
        *([Badges(tuple(badges))] if badges else []),
        Note(words("records.pick-day"), "muted"),
    ]


def _day(me: Context, day: date, is_begun: bool) -> Day:
    words, games, name = me.words, me.journal.games, day_text(day, me.words)
    if record := games.daily(day):
        on_time = day in games.on_time
        said = (
            strokes_text(record.strokes[0], words),
            words("records.on-time" if on_time else "records.late"),
        )
        score = marked(record.strokes, record.course.rule)
        return Day(
            day, dotted(name, *said), "done" if on_time else "late", score, way_to_daily(me, day)
        )
    if is_begun:
        return Day(day, dotted(name, words("progress.begun")), "begun", does=commands.NewDaily(day))
    if day > me.today:
        return Day(day, name, "future")
    return Day(day, name, "open", does=commands.NewDaily(day))
