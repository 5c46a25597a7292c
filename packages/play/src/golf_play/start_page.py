"""What the start screen says: how today's daily stands, and which games can be continued."""

from datetime import date, timedelta

from msgspec import Struct

from golf_core import Mark, Mode, Rule, result_of, tally
from golf_core.deals import ROUND_HOLES
from golf_play.shelf import Brief, Shelf
from golf_play.wording import dotted, strokes_text
from golf_text import Words

# A browser has little room. Results are kept apart, so no record goes with an old log.
FINISHED_LOGS_KEPT = 100


class Continuation(Struct, frozen=True):
    """`number` names the deal or the round, so it is not shown while the player is live."""

    id: str
    mode: Mode
    title: str
    progress: str
    number: str
    saves_streak: bool


class Today(Struct, frozen=True):
    """Today's daily. `strokes`, `mark` and `code` are its best finish's, if there is one."""

    day: date
    text: str
    begun: bool
    streak: int
    friends: int  # how many have sent theirs
    strokes: int | None = None
    mark: Mark | None = None
    code: str | None = None


class StartPage(Struct, frozen=True):
    today: Today
    continuations: tuple[Continuation, ...]  # all of them, the most pressing first
    newcomer: bool  # no hole has ever been finished
    has_friends: bool
    spare_logs: tuple[str, ...]  # games whose logs may go, where room is short


def start_page(shelf: Shelf, words: Words, today: date) -> StartPage:
    done = shelf.dailies()
    games = [game for game in shelf.games if not game.practice]
    pressing = {game.id for game in games if game.daily not in done and _in_grace(game, today)}
    # A game with no move in it is worth a place only until another is begun.
    wanted = [
        game
        for game in games
        if not game.finished and (game.moved or game.id in pressing or game is games[0])
    ]
    listed = sorted((g for g in wanted if g.daily != today), key=lambda g: g.id not in pressing)
    kept = {game.id for game in (*wanted, *shelf.games[:FINISHED_LOGS_KEPT])}
    return StartPage(
        _today(shelf, words, today),
        tuple(_continuation(game, words, game.id in pressing) for game in listed),
        newcomer=not shelf.results,
        has_friends=bool(shelf.friends),
        spare_logs=tuple(game.id for game in shelf.games if game.id not in kept),
    )


def _in_grace(game: Brief, today: date) -> bool:
    """Yesterday's daily, begun on time, is on time if it is finished today."""
    yesterday = today - timedelta(1)
    return game.daily == yesterday and (game.began or yesterday) <= yesterday


def _today(shelf: Shelf, words: Words, today: date) -> Today:
    streak = tally((r.outcome for r in shelf.results if r.outcome.daily), today).streak
    friends = sum(friend.course.startswith(f"daily {today} ") for friend in shelf.friends)
    games = (game for game in shelf.games if game.daily == today and not game.practice)
    begun = next((game for game in games if not game.finished), None)
    if result := shelf.dailies().get(today):
        strokes = result.outcome.strokes[0]
        text = dotted(words("records.daily-done"), strokes_text(strokes, words))
        mark = result_of(strokes, Rule.STANDARD).mark
        return Today(today, text, bool(begun), streak, friends, strokes, mark, result.code)
    if begun:
        text = dotted(words("action.continue"), words("start.cards-left", count=begun.cards_left))
        return Today(today, text, True, streak, friends)
    return Today(today, words("mode.about.daily"), False, streak, friends)


def _continuation(game: Brief, words: Words, saves_streak: bool) -> Continuation:
    title, number = words(f"mode.{game.mode}"), ""
    progress = words("start.cards-left", count=game.cards_left)
    if game.daily:
        title = words("start.yesterday") if saves_streak else words("course.daily", date=game.daily)
        progress = dotted(progress, words("start.saves-streak") if saves_streak else None)
    elif game.round:
        number = words("course.round", number=game.round)
        progress = words("table.hole-of", number=game.hole, count=ROUND_HOLES)
    elif game.deal:
        number = words("course.deal", number=game.deal)
    return Continuation(game.id, game.mode, title, progress, number, saves_streak)
