"""The report of a finished hole or round: all that a result screen says, and where it leads."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from golf_core import State, is_new_record, scorecard, share_code, tally
from golf_play.comparison import Comparison, comparison
from golf_play.openings import NewDeal, NewRound, SameAs, another_like
from golf_play.profile import Profile
from golf_play.rating import unrated
from golf_play.scores import Score, ends_round, holes_reported, score_of
from golf_play.sharing import Message, best_finish, message_of, shared_finish
from golf_play.shelf import Shelf
from golf_play.wording import course_title, dotted, strokes_text
from golf_text import Words


class Badge(Struct, frozen=True):
    kind: Literal["total", "last-hole", "new-record", "unaided", "practice", "late", "streak"]
    text: str
    proud: bool = False


class OtherFinish(Struct, frozen=True):
    """A finish that is kept, but is not the one on the table. `code` is for its review."""

    text: str
    strokes: int
    code: str


class Action(Struct, frozen=True):
    """`wish` is the game to open, for the kind "open". A daily is tried again by a restart."""

    kind: Literal["next-hole", "open", "restart", "home", "review"]
    label: str
    wish: NewDeal | NewRound | SameAs | None = None


class Report(Struct, frozen=True, kw_only=True):
    title: str
    score: Score
    badges: tuple[Badge, ...]
    best: OtherFinish | None  # if it is better than this one
    first: OtherFinish | None  # a daily's first try, if it scored differently
    comparison: Comparison | None  # with the friend whose result came last
    friends: int  # on this course's leaderboard
    next_daily: str  # the time until it, after today's
    code: str  # of the finish on the table, for its review and its leaderboard
    message: Message  # of the best finish
    onward: Action
    again: Action | None
    unrated: tuple[str, ...]  # this game's holes that the handicap lacks


def report(state: State, shelf: Shelf, profile: Profile, now: datetime, *, live: bool) -> Report:
    """`shelf` already holds this game's result."""
    words, course = profile.words, state.course
    friends = [] if state.start.practice else shelf.friends_on(course)
    best = _best(state, shelf, words)
    title = course_title(course, words, live=live)
    if not state.finished:
        hole = words("table.hole-of", number=len(state.holes), count=course.hole_count)
        title = dotted(hole, words(f"rule.{course.rule}"))
    return Report(
        title=title,
        score=score_of(holes_reported(state), words),
        badges=(*_round_badges(state, words), *_badges(state, shelf, words, now.date(), best)),
        best=best,
        first=_first(state, shelf, words, best),
        comparison=comparison(state, friends[0], words) if friends else None,
        friends=len(friends),
        next_daily=until_next_daily(now, words) if course.daily == now.date() else "",
        code=share_code(state),
        message=message_of(shared_finish(state, shelf), profile),
        onward=_onward(state, words),
        again=_again(state, words),
        unrated=unrated(filter(None, [shelf.result(state.start.id)])),
    )


def until_next_daily(now: datetime, words: Words) -> str:
    midnight = datetime.combine(now.date() + timedelta(1), time(), now.tzinfo)
    hours, minutes = divmod(-(-int((midnight - now).total_seconds()) // 60), 60)
    if hours:
        return words("report.next-in-hours", hours=hours, minutes=minutes)
    return words("report.next-in-minutes", minutes=max(1, minutes))


def _round_badges(state: State, words: Words) -> Iterator[Badge]:
    card = scorecard(state)
    if ends_round(state):
        last = words.result(state.position.strokes, card.rule)
        yield Badge("last-hole", dotted(words("table.hole", number=len(state.holes)), last))
    elif not state.finished:
        total = f"{words('scorecard.total')} {strokes_text(card.strokes, words)}"
        yield Badge("total", dotted(total, words.to_par(card.to_par)))


def _badges(
    state: State, shelf: Shelf, words: Words, today: date, better: OtherFinish | None
) -> Iterator[Badge]:
    if state.start.practice:
        yield Badge("practice", words("score.practice"))
        return
    if not better and _is_new_record(state, shelf, today):
        yield Badge("new-record", words("figure.new-record"), proud=True)
    if state.unaided:
        yield Badge("unaided", words("score.unaided"))
    if state.course.daily:
        records = tally((result.outcome for result in shelf.results), today)
        if state.course.daily in records.late:
            yield Badge("late", words("records.late"))
        elif records.streak:
            yield Badge("streak", words("records.streak", count=records.streak), records.streak > 1)


def _is_new_record(state: State, shelf: Shelf, today: date) -> bool:
    strokes, rule = tuple(hole.position.strokes for hole in state.holes), state.course.rule
    before = (
        replace(result.outcome, strokes=strokes[:-1])
        if result.id == state.start.id
        else result.outcome
        for result in shelf.results
    )
    return is_new_record(strokes, rule, tally(before, today).rules[rule])


def _best(state: State, shelf: Shelf, words: Words) -> OtherFinish | None:
    best = best_finish(state, shelf) if state.finished else state.at_best
    if state.start.practice or scorecard(best).strokes >= scorecard(state).strokes:
        return None
    strokes = sum(hole.position.strokes for hole in holes_reported(best))
    # Going on seals a round's hole as it stands.
    key = "report.best-stands" if state.finished else "report.best-unsealed"
    return OtherFinish(words(key, strokes=strokes_text(strokes, words)), strokes, share_code(best))


def _first(
    state: State, shelf: Shelf, words: Words, best: OtherFinish | None
) -> OtherFinish | None:
    result = shelf.result(state.start.id)
    if not (state.course.daily and result and result.firsts):
        return None
    first = result.firsts[0]
    if first.strokes in (state.position.strokes, best and best.strokes):
        return None
    text = words("report.first-try", strokes=strokes_text(first.strokes, words))
    return OtherFinish(text, first.strokes, first.code)


def _onward(state: State, words: Words) -> Action:
    if not state.finished:
        return Action("next-hole", words("action.next-hole"))
    if state.start.practice:
        return Action("review", words("study.back"))
    if wish := another_like(state):
        return Action("open", words(f"report.next-{state.course.mode}"), wish)
    return Action("home", words("action.home"))


def _again(state: State, words: Words) -> Action | None:
    if not state.finished:
        return None
    if state.course.daily or state.start.practice:
        return Action("restart", words("report.try-again"))
    return Action("open", words("report.play-again"), SameAs(share_code(state), again=True))
