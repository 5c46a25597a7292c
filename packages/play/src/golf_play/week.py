"""The last seven dailies, added up."""

from collections import defaultdict
from datetime import date, timedelta

from msgspec import Struct

from golf_core import Mark, Rule, read_code, result_of
from golf_play.leaderboard import places
from golf_play.profile import Profile
from golf_play.shelf import Shelf

DAYS = 7
# Double par, as friends score a hole that was given up. Few finishes are worse than staying away.
MISSED_DAY = 2 * Rule.STANDARD.par


class WeekRow(Struct, frozen=True):
    place: int
    name: str
    is_me: bool
    days: tuple[tuple[int, Mark] | None, ...]  # each day's strokes, if it was played
    played: int
    strokes: int  # with the days missed


class Week(Struct, frozen=True):
    days: tuple[date, ...]  # today last
    missed: tuple[int | None, ...]  # what missing each day counts as; nothing if nobody played it
    rows: tuple[WeekRow, ...]


def week(shelf: Shelf, profile: Profile, today: date) -> Week:
    """A friend with no name cannot be followed from day to day, so is left out."""
    days = tuple(today - timedelta(back) for back in reversed(range(DAYS)))
    cards: defaultdict[tuple[str, bool], dict[date, int]] = defaultdict(dict)
    me = profile.nickname or profile.words("leaderboard.me")
    for day, result in shelf.dailies().items():
        if day in days:
            cards[me, True][day] = result.outcome.strokes[0]
    courses = tuple(f"daily {day} " for day in days)
    for friend in reversed(shelf.friends):
        if friend.name and friend.finished and friend.course.startswith(courses):
            state = read_code(friend.code).state
            if state.course.daily and not state.start.practice:
                cards[friend.name, False][state.course.daily] = state.position.strokes
    played = {day for card in cards.values() for day in card}
    totals = {who: sum(card.get(day, MISSED_DAY) for day in played) for who, card in cards.items()}
    rows = (
        WeekRow(place, *who, _marked(cards[who], days), len(cards[who]), totals[who])
        for place, who in places(sorted(cards), lambda who: (totals[who],))
    )
    return Week(days, tuple(MISSED_DAY if day in played else None for day in days), tuple(rows))


def _marked(card: dict[date, int], days: tuple[date, ...]) -> tuple[tuple[int, Mark] | None, ...]:
    marked = {day: (score, result_of(score, Rule.STANDARD).mark) for day, score in card.items()}
    return tuple(map(marked.get, days))
