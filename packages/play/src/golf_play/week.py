"""The last seven dailies, added up. More days played come first, and then fewer strokes."""

from collections import defaultdict
from datetime import date, timedelta

from msgspec import Struct

from golf_core import Mark, Rule, read_code, result_of
from golf_play.leaderboard import places
from golf_play.profile import Profile
from golf_play.shelf import Shelf

DAYS = 7


class WeekRow(Struct, frozen=True):
    place: int
    name: str
    is_me: bool
    days: tuple[tuple[int, Mark] | None, ...]  # each day's strokes, if it was played
    played: int
    strokes: int


class Week(Struct, frozen=True):
    days: tuple[date, ...]  # today last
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
    ranking = places(sorted(cards), lambda who: (-len(cards[who]), sum(cards[who].values())))
    return Week(days, tuple(_row(place, *who, cards[who], days) for place, who in ranking))


def _row(place: int, name: str, me: bool, card: dict[date, int], days: tuple[date, ...]) -> WeekRow:
    marked = {day: (score, result_of(score, Rule.STANDARD).mark) for day, score in card.items()}
    return WeekRow(place, name, me, tuple(map(marked.get, days)), len(card), sum(card.values()))
