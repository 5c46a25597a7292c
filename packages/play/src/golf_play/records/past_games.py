"""The list of games with a finished hole, the latest first."""

from msgspec.structs import replace

from golf_core import Mode
from golf_core.deals import ROUND_HOLES
from golf_play import commands
from golf_play.blocks import marked, paging
from golf_play.context import Context
from golf_play.journal.games import GameRecord
from golf_play.views import Block, Note, Row, Rows
from golf_play.wording import course_title, dotted

_GAMES_A_PAGE = 20


def past_games(me: Context, command: commands.ShowRecords) -> list[Block]:
    start, games = command.page * _GAMES_A_PAGE, me.journal.games.oldest_first()[::-1]
    rows = tuple(_row(me, record) for record in games[start : start + _GAMES_A_PAGE])
    more = len(games) > start + _GAMES_A_PAGE
    pages = paging(command.page, more, lambda page: replace(command, page=page), me.words)
    return [Rows(rows) if rows else Note(me.words("records.empty"), "muted"), *pages]


def _row(me: Context, record: GameRecord) -> Row:
    words, course, strokes = me.words, record.course, record.strokes
    mode = Mode.ROUND if len(strokes) > 1 else course.mode
    title, does = dotted(words(f"mode.{mode}"), words(f"rule.{course.rule}")), None
    if record.playable:
        title = course_title(course.course(), words, live=me.profile.live)
        does = commands.ShowResult(record.id) if record.finished else commands.TakeUp(record.id)
    name = words.to_par(sum(strokes) - len(strokes) * course.rule.par)
    if mode is not Mode.ROUND and words.has_name(strokes[0], course.rule):
        name = words.result(strokes[0], course.rule)
    elif mode is Mode.ROUND and len(strokes) < ROUND_HOLES:
        name = dotted(name, words("score.through", count=len(strokes)))
    day = None if course.daily else record.outcome.first_finished.isoformat()
    return Row(title, dotted(day, name), score=marked(strokes, course.rule), does=does)
