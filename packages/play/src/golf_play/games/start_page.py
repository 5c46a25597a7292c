"""What the start screen says: how today's daily stands, and which games can be continued."""

from datetime import date, timedelta

from golf_core import Mode
from golf_core.deals import ROUND_HOLES
from golf_core.records import streak_of
from golf_play import commands
from golf_play.blocks import marked
from golf_play.context import Context
from golf_play.friends.people import daily_course_key, friends_on
from golf_play.games.openings import unfinished_logs
from golf_play.journal.games import GameRecord
from golf_play.journal.store import Brief
from golf_play.views import Action, Continuation, Does, Note, Row, Rows, Sheet, StartPage, Today
from golf_play.wording import day_text, dotted, strokes_text


def start_page(me: Context, command: commands.ShowStart) -> StartPage:
    journal, logs = me.journal, unfinished_logs(me)
    return StartPage(
        _today(me, logs),
        _continuations(me, logs),
        newcomer=not journal.games.by_id,
        has_friends=bool(journal.friends.results),
        missed=_missed(me),
    )


def unfinished_sheet(me: Context, command: commands.ShowUnfinished) -> Sheet:
    rows = tuple(
        Row(
            game.title,
            dotted(game.number, game.progress),
            icon="play",
            does=commands.TakeUp(game.id),
        )
        for game in _continuations(me, unfinished_logs(me))
    )
    block = Rows(rows) if rows else Note(me.words("start.nothing-unfinished"), "muted")
    return Sheet("unfinished", me.words("more.unfinished"), (block,), again=command)


def way_to_daily(me: Context, day: date) -> Does:
    """Once it is finished, to the result that counts, whatever has become of its table."""
    record = me.journal.games.daily(day)
    return commands.ShowResult(record.id) if record and record.playable else commands.NewDaily(day)


def _today(me: Context, logs: list[Brief]) -> Today:
    words, today, games = me.words, me.today, me.journal.games
    text, score, friends = words("mode.about.daily"), None, _friends_who_played(me, today)
    if record := games.daily(today):
        text = dotted(words("records.daily-done"), strokes_text(record.strokes[0], words))
        score = marked(record.strokes, record.course.rule)
    elif begun := next((brief for brief in logs if brief.course.daily == today), None):
        text = dotted(words("action.continue"), words("start.cards-left", count=begun.cards_left))
    news = words("friends.played", count=friends) if friends else ""
    return Today(today, text, streak_of(games.on_time, today), news, way_to_daily(me, today), score)


def _missed(me: Context) -> Action | None:
    """The latest such day of the past week. Friends to the east may have played tomorrow's."""
    for day in (me.today - timedelta(back) for back in (*range(1, 7), -1)):
        if day not in me.journal.games.dailies and (count := _friends_who_played(me, day)):
            label = me.words("start.friends-played", count=count, day=day_text(day, me.words))
            return Action(label, commands.NewDaily(day), "flag")
    return None


def _friends_who_played(me: Context, day: date) -> int:
    course = daily_course_key(me, day)
    return sum(each.best.counts for each in friends_on(me, course)) if course else 0


def _continuations(me: Context, logs: list[Brief]) -> tuple[Continuation, ...]:
    games, logged = me.journal.games, {brief.id for brief in logs}
    pressing = {brief.id for brief in logs if _saves_streak(me, brief)}
    # A game with no move in it is worth a place only until another is begun.
    latest = max([games.latest, *(brief.order for brief in logs)])
    wanted = [each for each in logs if each.moved or each.id in pressing or each.order == latest]
    elsewhere = (games.by_id[id] for id in games.open_rounds - logged)
    wanted += [_brief_of(record) for record in elsewhere if record.playable]
    wanted.sort(key=lambda brief: (brief.id not in pressing, -brief.order, brief.id))
    # Today's daily has its own place, until that leads to its result.
    own_place = None if me.today in games.dailies else me.today
    listed = (each for each in wanted if not each.course.daily or each.course.daily != own_place)
    return tuple(_continuation(me, brief, brief.id in pressing) for brief in listed)


def _saves_streak(me: Context, game: Brief) -> bool:
    """Yesterday's daily, begun on time, is on time if it is finished today."""
    yesterday = me.today - timedelta(1)
    is_open = game.course.daily == yesterday and yesterday not in me.journal.games.dailies
    return is_open and (game.began or yesterday) <= yesterday


def _brief_of(record: GameRecord) -> Brief:
    """For a round that was played this far on another device."""
    last, scored = record.playable[-1], len(record.playable)
    return Brief(
        id=record.id,
        course=record.course,
        hole=min(ROUND_HOLES, scored + last.sealed),
        holes_scored=scored,
        cards="",
        cards_left=0,
        finished=False,
        order=last.at,
    )


def _continuation(me: Context, game: Brief, saves_streak: bool) -> Continuation:
    words, course = me.words, game.course
    title, number = words(f"mode.{course.mode}"), ""
    progress = words("start.cards-left", count=game.cards_left)
    if course.daily:
        title = (
            words("start.yesterday") if saves_streak else words("course.daily", date=course.daily)
        )
        progress = dotted(progress, words("start.saves-streak") if saves_streak else None)
    elif course.round:
        number = words("course.round", number=course.round)
        progress = words("table.hole-of", number=game.hole, count=ROUND_HOLES)
    elif course.deal:
        number = words("course.deal", number=course.deal)
    if course.mode is not Mode.DAILY:
        title = dotted(title, words(f"rule.{course.rule}"))
    number = "" if me.profile.live else number
    return Continuation(game.id, course.mode, title, progress, number, saves_streak)
