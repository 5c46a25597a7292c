"""Where the player stands: among friends, or beside one."""

from collections.abc import Callable, Sequence
from typing import Literal

from golf_core import BadInput, State
from golf_core.formats.share_code import CodedGame
from golf_play import commands
from golf_play.blocks import choice, marked, scorecard
from golf_play.commands import Finishes
from golf_play.context import Context
from golf_play.friends.messages import help_text
from golf_play.friends.people import Attempt, Entrant, entrants_on, names_of
from golf_play.journal.facts import CourseKey
from golf_play.trouble import Trouble
from golf_play.views import Action, Block, Choice, Headline, Row, Rows, Sheet
from golf_play.wording import course_title, dotted, ordinal, with_minus
from golf_text import Words
from golf_text.share import score_line


def standing_row(me: Context, state: State) -> Row | None:
    """With one friend it leads to the two side by side, and with more to the board."""
    course, words = CourseKey.of(state.course), me.words
    entrants = [] if state.start.practice else entrants_on(me, course)
    if len(entrants) < 2 or entrants[0].friend:
        return None
    mine, other = entrants[:2]
    if len(entrants) == 2 and other.friend:
        finishes: Finishes = "first" if mine.first and other.first else "best"
        verdict = _verdict(mine, other, names_of(me, entrants)[1], finishes, words)
        does = commands.ShowComparison(course, other.friend.who, finishes)
        return Row(verdict, words(f"leaderboard.{finishes}"), icon="trophy", does=does)
    finishes = "first" if mine.first else "best"
    text = _place(mine, entrants, finishes, words)
    board = commands.ShowLeaderboard(course, finishes)
    return Row(text, words(f"leaderboard.{finishes}"), icon="trophy", does=board)


def show_comparison(me: Context, command: commands.ShowComparison) -> Sheet:
    words, course, finishes = me.words, command.course, command.finishes
    key, entrants = me.journal.friends.friend(command.who).key, entrants_on(me, course)
    pair = [each for each in entrants if each.friend is None or each.friend.key == key]
    if len(pair) < 2:
        raise BadInput(Trouble.NO_SUCH_FRIEND)
    (mine, other), names = pair, names_of(me, pair)
    played = len(mine.best.strokes)
    blocks: list[Block] = [
        finishes_choice(
            finishes, lambda each: commands.ShowComparison(course, command.who, each), words
        ),
        Headline(_verdict(mine, other, names[1], finishes, words)),
        Rows(
            tuple(
                entrant_row(me, course, each, name, finishes, played)
                for each, name in zip(pair, names, strict=True)
            )
        ),
    ]
    if course.round:
        attempts = (each.attempt(finishes) or each.best for each in pair)
        lines = ((name, each.strokes[:played]) for name, each in zip(names, attempts, strict=True))
        blocks.append(scorecard(course.rule, words, *lines))
    board = Action(words("leaderboard.title"), commands.ShowLeaderboard(course, finishes), "trophy")
    title = course_title(course.course(), words, live=me.profile.live)
    return Sheet("comparison", title, tuple(blocks), (board,), command)


def finishes_choice(
    chosen: Finishes, command: Callable[[Finishes], commands.Command], words: Words
) -> Choice:
    labels: dict[Finishes, str] = {
        "first": words("leaderboard.first"),
        "best": words("leaderboard.best"),
    }
    return choice(labels, chosen, command)


def entrant_row(
    me: Context,
    course: CourseKey,
    entrant: Entrant,
    name: str,
    finishes: Finishes,
    played: int,
    place: str = "",
) -> Row:
    """`played` is how many of the course's holes the player has finished."""
    words, attempt = me.words, entrant.attempt(finishes)
    shown = attempt or entrant.best
    detail = with_minus(score_line(course.course(), shown.strokes, words))
    if attempt is None:
        detail = dotted(words("leaderboard.no-first-go"), help_text(shown, words))
    elif finishes == "best":
        detail = dotted(detail, help_text(shown, words))
    watch = commands.Watch(watchable(shown, played))
    actions = [Action(words("friends.replay-of", name=name), watch, "eye")]
    if entrant.friend:
        edit = commands.ShowFriend(entrant.friend.who)
        actions.append(Action(words("friends.edit", name=name), edit, "menu"))
    score = marked(shown.strokes, course.rule, faint=not shown.first_go)
    tone: Literal["plain", "me"] = "plain" if entrant.friend else "me"
    return Row(name, detail, place, score=score, tone=tone, actions=tuple(actions))


def watchable(attempt: Attempt, played: int) -> str:
    """In mid-round, only the holes that the player has finished, so that it spoils none."""
    if not 0 < played <= len(attempt.strokes):
        return attempt.code
    game = CodedGame.read(attempt.code)
    return CodedGame(game.course, game.holes[:played], game.practice).code


def _place(mine: Entrant, entrants: Sequence[Entrant], finishes: Finishes, words: Words) -> str:
    """Over the holes that the player has finished, among those who have got as far."""
    own = (mine.attempt(finishes) or mine.best).strokes
    attempts = (each.attempt(finishes) for each in entrants)
    totals = [
        sum(a.strokes[: len(own)])
        for a in attempts
        if a and not a.practice and len(a.strokes) >= len(own)
    ]
    place = ordinal(1 + sum(total < sum(own) for total in totals), words)
    key = "compare.shared-place" if totals.count(sum(own)) > 1 else "compare.place"
    return words(key, place=place, count=len(totals))


def _verdict(mine: Entrant, other: Entrant, name: str, finishes: Finishes, words: Words) -> str:
    own, theirs = mine.attempt(finishes), other.attempt(finishes)
    if own is None:
        return words("compare.i-have-no-first-go")
    if theirs is None:
        return words("compare.no-first-go", name=name)
    holes = min(len(own.strokes), len(theirs.strokes))
    if not holes or theirs.practice:
        return words("compare.waiting", name=name)
    lead = sum(theirs.strokes[:holes]) - sum(own.strokes[:holes])
    outcome = "won" if lead > 0 else "lost" if lead else "tied"
    scope = "game" if own.counts and theirs.counts else "so-far"
    return words(f"compare.{scope}.{outcome}", count=abs(lead), name=name, holes=holes)
