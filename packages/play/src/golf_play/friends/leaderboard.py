"""Everybody's results on one course, best first. Scores come from the moves."""

from functools import partial

from golf_core import GolfError, share_code
from golf_core.formats.share_code import CodedGame
from golf_play import commands
from golf_play.blocks import marked, paging
from golf_play.caddie import caddie_game
from golf_play.caddie.lines import opening_questions
from golf_play.context import Context
from golf_play.friends.comparison import entrant_row, finishes_choice, watchable
from golf_play.friends.people import Attempt, entrants_on, names_of, ranked
from golf_play.friends.sharing import share_action
from golf_play.jobs import Meanwhile
from golf_play.reviewing import reviews_of
from golf_play.views import Action, Block, Note, Pending, Row, Rows, Sheet
from golf_play.wording import course_title
from golf_solver import CaddieReview

_ROWS_A_PAGE = 50


async def show_leaderboard(me: Context, command: commands.ShowLeaderboard) -> Sheet:
    await Meanwhile(partial(leaderboard, me, command, None))
    try:
        reviews = await reviews_of(opening_questions(command.course.course()))
    except GolfError:
        reviews = []
    return leaderboard(me, command, reviews)


def leaderboard(
    me: Context, command: commands.ShowLeaderboard, reviews: list[CaddieReview] | None
) -> Sheet:
    """The caddie's `reviews` are None while it thinks, and empty if it is to be left out."""
    words, key, finishes = me.words, command.course, command.finishes
    course, entrants = key.course(), ranked(entrants_on(me, key), finishes)
    played = next((len(each.best.strokes) for _, each in entrants if not each.friend), 0)
    named = list(zip(entrants, names_of(me, [each for _, each in entrants]), strict=True))
    start = command.page * _ROWS_A_PAGE
    rows = tuple(
        entrant_row(me, key, entrant, name, finishes, played, str(place or "–"))
        for (place, entrant), name in named[start : start + _ROWS_A_PAGE]
    )
    to = partial(commands.ShowLeaderboard, key)
    blocks: list[Block] = [
        finishes_choice(finishes, to, words),
        Rows(rows) if rows else Note(words("friends.empty"), "muted"),
        *paging(command.page, len(named) > start + _ROWS_A_PAGE, partial(to, finishes), words),
    ]
    if reviews is None:
        blocks.append(Pending(words("caddie.working")))
    elif reviews:
        blocks.append(Rows((_caddie_row(me, command, reviews, played),)))
    share = share_action(me, words("friends.share"), commands.ShareLeaderboard(key, finishes))
    actions = [share] if entrants else []
    if played < key.hole_count:
        label = words("action.play-same-round" if key.round else "action.play-same")
        play = Action(label, commands.SameAs(CodedGame(course).code), "flag", "primary")
        actions = [play, *(Action(each.label, each.does, each.icon) for each in actions)]
    title = course_title(course, words, live=me.profile.live)
    return Sheet("leaderboard", title, tuple(blocks), tuple(actions), command)


def _caddie_row(
    me: Context, command: commands.ShowLeaderboard, reviews: list[CaddieReview], played: int
) -> Row:
    """It stands beside the players, and takes no place."""
    words, name = me.words, me.words("caddie.name")
    code = share_code(caddie_game(command.course.course(), reviews).state)
    attempt = Attempt(code, tuple(review.strokes for review in reviews), counts=True)
    watch = Action(
        words("friends.replay-of", name=name), commands.Watch(watchable(attempt, played)), "eye"
    )
    score = marked(attempt.strokes, command.course.rule)
    return Row(
        name, words("leaderboard.caddie-about"), score=score, tone="caddie", actions=(watch,)
    )
