"""A week's dailies, Monday to Sunday, added up."""

from collections import defaultdict
from datetime import date, timedelta

from msgspec import Struct

from golf_core import Rule
from golf_play.commands import Finishes
from golf_play.context import Context
from golf_play.friends.messages import LONGEST_MESSAGE, length_of
from golf_play.friends.people import Entrant, daily_course_key, entrants_on, names_of, places
from golf_play.journal.facts import Who
from golf_play.views import Message
from golf_play.wording import day_text, dotted, reach_note
from golf_text import Words

DAYS = 7
# A day that is played counts for triple par at most, so staying away never pays.
WORST_DAY = 3 * Rule.STANDARD.par
MISSED_DAY = WORST_DAY + 1


class WeekDay(Struct, frozen=True):
    """`strokes` is None if the day was not played, or has no first go where that is asked for.
    `charged` is what it adds to the total, and None until the day counts."""

    strokes: int | None
    charged: int | None
    first_go: bool = False


class WeekRow(Struct, frozen=True):
    place: int
    name: str
    entrant: Entrant
    days: tuple[WeekDay, ...]
    strokes: int


class Week(Struct, frozen=True):
    days: tuple[date, ...]
    rows: tuple[WeekRow, ...]
    over: bool

    @property
    def winners(self) -> list[WeekRow]:
        """It takes two to have a winner."""
        return [row for row in self.rows if row.place == 1 and self.over and len(self.rows) > 1]


def monday_of(day: date) -> date:
    day = min(day, date.max - timedelta(DAYS))  # The calendar ends in mid-week.
    return day - timedelta(day.weekday())


def week_of(me: Context, day: date, finishes: Finishes = "first") -> Week:
    """A friend with neither a name nor an id cannot be followed from day to day, so is left out."""
    days = tuple(monday_of(day) + timedelta(count) for count in range(DAYS))
    cards: defaultdict[Who | None, dict[date, Entrant]] = defaultdict(dict)
    for each in days:
        course = daily_course_key(me, each)
        for entrant in entrants_on(me, course) if course else ():
            key = entrant.friend.key if entrant.friend else None
            if entrant.best.counts and not (key and key.code):
                cards[key][each] = entrant
    played = {each: sum(each in card for card in cards.values()) for each in days}
    # Until it is over, a day counts only once everybody has played it.
    counted = {
        each for each, count in played.items() if count and (each < me.today or count == len(cards))
    }
    lines = [
        (next(iter(card.values())), tuple(_day(card.get(d), d in counted, finishes) for d in days))
        for card in cards.values()
    ]
    lines.sort(
        key=lambda line: (
            _total(line[1]),
            line[0].nickname or line[0].name,
            line[0].player,
            line[0].name,
        )
    )
    names = names_of(me, [entrant for entrant, _ in lines])
    placed = zip(places(lines, lambda line: _total(line[1])), names, strict=True)
    rows = tuple(WeekRow(place, name, *line, _total(line[1])) for (place, line), name in placed)
    return Week(days, rows, days[-1] < me.today)


def week_title(week: Week, words: Words) -> str:
    return f"{day_text(week.days[0], words)} – {day_text(week.days[-1], words)}"


def winners_text(names: list[str], words: Words) -> str:
    return words("week.won" if len(names) == 1 else "week.shared", names=", ".join(names))


def week_message(me: Context, day: date, finishes: Finishes) -> Message:
    """It has no codes: a week's would not fit. Nobody is named but by their own nickname."""
    words, week, to = me.words, week_of(me, day, finishes), me.profile.for_friends

    def name(row: WeekRow) -> str:
        return row.entrant.nickname or words("leaderboard.nameless")

    link = to.site or to.server
    lines = [dotted(words("game.title"), week_title(week, words), words(f"leaderboard.{finishes}"))]
    if week.winners:
        lines.append(f"🏆 {winners_text([name(row) for row in week.winners[:5]], words)}")
    for row in week.rows:
        scores = " ".join("–" if each.strokes is None else str(each.strokes) for each in row.days)
        line = dotted(
            f"{row.place}. {name(row)}", words("score.strokes", count=row.strokes), scores
        )
        if length_of("\n".join([*lines, line, link or ""])) > LONGEST_MESSAGE:
            break
        lines.append(line)
    return Message("\n".join([*lines, link] if link else lines), link, reach_note(link, words))


def _day(entrant: Entrant | None, counted: bool, finishes: Finishes) -> WeekDay:
    attempt = entrant.attempt(finishes) if entrant else None
    if attempt is None:
        return WeekDay(None, (WORST_DAY if entrant else MISSED_DAY) if counted else None)
    strokes = attempt.strokes[0]
    return WeekDay(strokes, min(strokes, WORST_DAY) if counted else None, attempt.first_go)


def _total(days: tuple[WeekDay, ...]) -> int:
    return sum(day.charged or 0 for day in days)
