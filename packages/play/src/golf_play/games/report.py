"""The report of a finished hole or round: what its result says, and what it would share."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta

from msgspec import Struct

from golf_core import RuleRecord, State, is_new_record, scorecard, share_code
from golf_core.deals import ROUND_HOLES
from golf_core.records import streak_of
from golf_play.context import Context
from golf_play.first_go import cards_of
from golf_play.friends.messages import game_message
from golf_play.games.scores import Score, holes_reported, score_of
from golf_play.journal.facts import CourseKey, Finish
from golf_play.journal.games import GameRecord, coded
from golf_play.views import Badge, Message
from golf_play.wording import course_title, dotted, strokes_text
from golf_text import Words


class OtherFinish(Struct, frozen=True):
    """A finish that is kept, but is not the one reported. `code` is for its review."""

    text: str
    strokes: int
    code: str


class Report(Struct, frozen=True, kw_only=True):
    title: str
    score: Score
    badges: tuple[Badge, ...]
    best: OtherFinish | None  # if it is better than this one
    first: OtherFinish | None  # the first go, if it is not this one
    next_daily: str  # the time until it, after today's
    code: str  # of the finish reported, for its review
    message: Message


def report(me: Context, state: State) -> Report:
    """The journal already holds this finish."""
    words, course = me.words, state.course
    record = me.journal.games.by_id.get(state.start.id)
    title = course_title(course, words, live=me.profile.live)
    if not state.finished:
        hole = words("table.hole-of", number=len(state.holes), count=course.hole_count)
        title = dotted(hole, words(f"rule.{course.rule}"))
    firsts, best = first_goes(me, state), _best(me, state, record)
    moves = ["".join(hole.moves) for hole in holes_reported(state)]
    is_first_go = [(f.game, f.moves) for f in firsts] == [(state.start.id, each) for each in moves]
    return Report(
        title=title,
        score=score_of(holes_reported(state), words),
        badges=tuple(_badges(me, state, None if best else record, is_first_go)),
        best=best,
        first=_first(state, firsts, words) if firsts and not is_first_go else None,
        next_daily=until_next_daily(me.now(), words) if course.daily == me.today else "",
        code=share_code(state),
        message=game_message(me, state),
    )


def first_goes(me: Context, state: State) -> list[Finish]:
    """On the reported holes, under this rule: all of them, or none."""
    found = [me.journal.stocks.first_go(cards_of(hole)) for hole in holes_reported(state)]
    firsts = [first for first in found if first and first.course.rule is state.course.rule]
    return firsts if len(firsts) == len(found) and not state.start.practice else []


def until_next_daily(now: datetime, words: Words) -> str:
    midnight = datetime.combine(now.date() + timedelta(1), time(), now.tzinfo)
    hours, minutes = divmod(-(-int((midnight - now).total_seconds()) // 60), 60)
    if hours:
        return words("report.next-in-hours", hours=hours, minutes=minutes)
    return words("report.next-in-minutes", minutes=max(1, minutes))


def _badges(
    me: Context, state: State, record: GameRecord | None, first_go: bool
) -> Iterator[Badge]:
    words, games, day = me.words, me.journal.games, state.course.daily
    if state.start.practice:
        yield Badge("practice", words("score.practice"))
        return
    if first_go:
        yield Badge("first-go", words("score.first-go"))
    if record and _is_new_record(me, state, record):
        yield Badge("new-record", words("figure.new-record"), proud=True)
    if day in games.dailies and day not in games.on_time:
        yield Badge("late", words("records.late"))
    elif day and (streak := streak_of(games.on_time, me.today)):
        yield Badge("streak", words("records.streak", count=streak), streak > 1)


def _is_new_record(me: Context, state: State, record: GameRecord) -> bool:
    strokes = tuple(hole.position.strokes for hole in state.holes)
    hole, whole = (me.journal.games.fewest(record, holes) for holes in (1, ROUND_HOLES))
    earlier = RuleRecord(0, 0, hole, whole, {})
    return strokes == record.strokes and is_new_record(strokes, state.course.rule, earlier)


def _best(me: Context, state: State, record: GameRecord | None) -> OtherFinish | None:
    if record and state.course.daily:
        record = me.journal.games.daily(state.course.daily)
    holes = record.playable[: len(state.holes)] if record else []
    if len(holes) < len(state.holes) or sum(f.strokes for f in holes) >= scorecard(state).strokes:
        return None
    strokes = sum(finish.strokes for finish in holes[-len(holes_reported(state)) :])
    # Going on seals a round's hole as it stands.
    key = "report.best-stands" if state.finished else "report.best-unsealed"
    text = me.words(key, strokes=strokes_text(strokes, me.words))
    return OtherFinish(text, strokes, coded(holes[0].course, holes).code)


def _first(state: State, firsts: list[Finish], words: Words) -> OtherFinish:
    strokes = sum(first.strokes for first in firsts)
    course = state.course if state.finished else state.course.hole(len(state.sealed))
    text = words("report.first-go", strokes=strokes_text(strokes, words))
    return OtherFinish(text, strokes, coded(CourseKey.of(course), firsts).code)
