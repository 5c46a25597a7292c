"""The list of games with a finished hole, the latest first."""

from msgspec import Struct

from golf_core import Mark, Mode, read_code, result_of
from golf_core.deals import ROUND_HOLES
from golf_play.results import GameResult
from golf_play.shelf import Shelf
from golf_play.wording import course_title, dotted, strokes_text
from golf_text import Words


class PastGame(Struct, frozen=True):
    id: str
    mode: Mode
    title: str
    detail: str
    strokes: int
    mark: Mark
    opens: bool  # False if only its score is kept


class PastGames(Struct, frozen=True):
    games: tuple[PastGame, ...]
    count: int  # on all pages


def past_games(shelf: Shelf, words: Words, skip: int, limit: int, *, live: bool) -> PastGames:
    page = shelf.results[skip : skip + limit]
    return PastGames(tuple(_past(each, shelf, words, live) for each in page), len(shelf.results))


def _past(result: GameResult, shelf: Shelf, words: Words, live: bool) -> PastGame:
    outcome, holes, strokes = result.outcome, len(result.outcome.strokes), result.outcome.strokes
    if result.code:
        course = read_code(result.code).state.course
        mode, title = course.mode, course_title(course, words, live=live)
    else:
        mode = Mode.ROUND if holes > 1 else Mode.DAILY if outcome.daily else Mode.SINGLE
        title = dotted(words(f"mode.{mode}"), words(f"rule.{outcome.rule}"))
    name, mark = words.result(strokes[0], outcome.rule), result_of(strokes[0], outcome.rule).mark
    if mode is Mode.ROUND:
        through = words("score.through", count=holes) if holes < ROUND_HOLES else None
        name = dotted(words.to_par(sum(strokes) - holes * outcome.rule.par), through)
        mark = Mark.NONE
    day = None if outcome.daily else outcome.first_finished.isoformat()
    detail = dotted(day, strokes_text(sum(strokes), words), name)
    opens = bool(result.code or shelf.game(result.id))
    return PastGame(result.id, mode, title, detail, sum(strokes), mark, opens)
