"""The Friends sheet, with its leaderboards and its weeks, and the sheet of one friend."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial
from itertools import islice

from golf_core import MAX_NAME, Rule, clean_name
from golf_play import commands
from golf_play.blocks import marked, paging
from golf_play.context import Context
from golf_play.friends.comparison import finishes_choice
from golf_play.friends.people import friends_on
from golf_play.friends.sharing import share_action
from golf_play.friends.weeks import (
    MISSED_DAY,
    WORST_DAY,
    Week,
    WeekDay,
    WeekRow,
    monday_of,
    week_of,
    week_title,
    winners_text,
)
from golf_play.journal.facts import CourseKey, FriendNamed, FriendRemoved
from golf_play.views import (
    Action,
    Block,
    Choice,
    Field,
    Go,
    Headline,
    Marked,
    Note,
    Row,
    Rows,
    Sheet,
)
from golf_play.wording import course_title, dotted, numeral

_BOARDS_A_PAGE, _EARLIER_WEEKS = 20, 4
_DAY_MS = timedelta(1) // timedelta(milliseconds=1)


def show_friends(me: Context, command: commands.ShowFriends) -> Sheet:
    start = command.page * _BOARDS_A_PAGE
    rows = tuple(islice(_boards(me), start, start + _BOARDS_A_PAGE + 1))
    blocks: list[Block] = [
        _tabs(me, 0),
        Rows(rows[:_BOARDS_A_PAGE]) if rows else Note(me.words("friends.empty"), "muted"),
        *paging(command.page, len(rows) > _BOARDS_A_PAGE, commands.ShowFriends, me.words),
    ]
    paste = Action(me.words("friends.add"), Go("open"), "open", "plain" if rows else "primary")
    return Sheet("friends", me.words("friends.title"), tuple(blocks), (paste,), command)


def show_week(me: Context, command: commands.ShowWeek) -> Sheet:
    words, finishes = me.words, command.finishes
    week = week_of(me, command.day or me.today, finishes)
    blocks: list[Block] = [_tabs(me, 1), _week_headline(me, week)]
    actions = []
    if week.rows:
        weekdays = words("calendar.weekdays").split()
        headings = (*(weekdays[d.isoweekday() % 7] for d in week.days), words("scorecard.total"))
        blocks += [
            finishes_choice(finishes, partial(commands.ShowWeek, command.day), words),
            Rows(tuple(map(_week_row, week.rows)), headings=headings),
        ]
        actions.append(
            share_action(me, words("week.share"), commands.ShareWeek(week.days[0], finishes))
        )
    blocks.append(Note(words("week.about", worst=WORST_DAY, missed=MISSED_DAY), "muted"))
    if earlier := tuple(_earlier_weeks(me, week.days[0])):
        blocks.append(Rows(earlier, words("week.earlier")))
    return Sheet("friends", words("friends.title"), tuple(blocks), tuple(actions), command)


def show_friend(me: Context, command: commands.ShowFriend) -> Sheet:
    words, friend = me.words, me.journal.friends.friend(command.who)
    title = friend.name or words("leaderboard.friend")
    if command.removing:
        remove = Action(
            words("friends.remove-yes"), commands.DropFriend(command.who), style="danger"
        )
        stay = Action(words("friends.remove-no"), commands.ShowFriend(command.who))
        note = Note(words("friends.remove-about"), "muted")
        return Sheet(
            "friend", title, (Note(words("friends.remove-sure")), note), (stay, remove), command
        )
    save = Action(words("friends.rename"), commands.NameFriend(command.who), "check", "primary")
    field = Field(words("friends.name"), clean_name(friend.name), MAX_NAME, save)
    remove = Action(words("friends.remove"), commands.ShowFriend(command.who, True), style="danger")
    return Sheet(
        "friend", title, (field, Note(words("friends.name-about"), "muted")), (remove,), command
    )


def name_friend(me: Context, command: commands.NameFriend) -> Go:
    fold, name = me.journal.friends, clean_name(command.text)
    # Saving a name as it stands must not make one friend of two who share it.
    if name != clean_name(fold.friend(command.who).name):
        me.note(*(FriendNamed(who=who, name=name) for who in fold.all_of(command.who)))
    return Go("back")


def drop_friend(me: Context, command: commands.DropFriend) -> Go:
    me.note(*(FriendRemoved(who=who) for who in me.journal.friends.all_of(command.who)))
    return Go("back")


def _tabs(me: Context, chosen: int) -> Choice:
    boards = Action(me.words("friends.boards"), commands.ShowFriends())
    return Choice((boards, Action(me.words("friends.week"), commands.ShowWeek())), chosen)


def _boards(me: Context) -> Iterator[Row]:
    """Those that were heard of last come first. A daily stands at its date, so that a long chat
    lists its days in order however it was read."""
    words, heard_at = me.words, me.journal.friends.heard_at

    def day_of(course: CourseKey) -> tuple[int, int]:
        heard = date(1970, 1, 1).toordinal() + heard_at[course] // _DAY_MS
        return course.daily.toordinal() if course.daily else heard, heard_at[course]

    for course in sorted(heard_at, key=day_of, reverse=True):
        if count := len(friends_on(me, course)):
            played = any(record.finished for record in me.journal.games.on(course))
            turn = None if played else words("leaderboard.your-turn")
            yield Row(
                course_title(course.course(), words, live=me.profile.live),
                dotted(words("leaderboard.friends", count=count), turn),
                icon="check" if played else "flag",
                does=commands.ShowLeaderboard(course),
            )


def _week_headline(me: Context, week: Week) -> Headline:
    words, title = me.words, week_title(week, me.words)
    if week.winners:
        return Headline(winners_text([row.name for row in week.winners], words), title, proud=True)
    if week.days[0] == monday_of(me.today):
        return Headline(words("week.this"), title)
    return Headline(title)


def _week_row(row: WeekRow) -> Row:
    return Row(
        row.name,
        place=str(row.place),
        cells=tuple(map(_cell, row.days)),
        score=Marked(numeral(row.strokes)),
        tone="plain" if row.entrant.friend else "me",
    )


def _cell(day: WeekDay) -> Marked:
    """What is charged for a day stands in its place, so that a row adds up."""
    if day.strokes is None or day.charged not in (None, day.strokes):
        return Marked("" if day.charged is None else numeral(day.charged), faint=True)
    return marked([day.strokes], Rule.STANDARD, faint=day.charged is None or not day.first_go)


def _earlier_weeks(me: Context, monday: date) -> Iterator[Row]:
    days = (day for day in me.journal.friends.dailies if day < monday)
    for start in sorted({monday_of(day) for day in days}, reverse=True)[:_EARLIER_WEEKS]:
        week = week_of(me, start)
        won = winners_text([row.name for row in week.winners], me.words) if week.winners else ""
        yield Row(week_title(week, me.words), won, icon="trophy", does=commands.ShowWeek(start))
