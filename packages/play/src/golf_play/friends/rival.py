"""The friend to beat, as the table shows them."""

from typing import get_args

from golf_core import Move, State
from golf_core.board import COLUMNS, ROWS
from golf_core.formats.share_code import CodedGame
from golf_play.commands import Finishes
from golf_play.context import Context
from golf_play.friends.people import Attempt, friends_on, ranked
from golf_play.journal.facts import CourseKey
from golf_play.views import Rival
from golf_play.wording import strokes_text


def rival(me: Context, state: State) -> Rival | None:
    """The best first go that has reached this hole, or failing that the best finish."""
    index, words = len(state.sealed), me.words
    friends = [] if state.start.practice else friends_on(me, CourseKey.of(state.course))
    reached = (
        (entrant, attempt)
        for finishes in get_args(Finishes)
        for _, entrant in ranked(friends, finishes)
        if (attempt := entrant.attempt(finishes))
        and len(attempt.strokes) > index
        and not attempt.practice
    )
    if (found := next(reached, None)) is None:
        return None
    name, attempt = found[0].name or words("leaderboard.friend"), found[1]
    to_beat = words("rival.to-beat", name=name, strokes=strokes_text(attempt.strokes[index], words))
    return Rival(to_beat, _at_draw(me, name, attempt, state))


def _at_draw(me: Context, name: str, attempt: Attempt, state: State) -> str:
    """Only the turns that the player has finished, each of which ended with a draw."""
    draws = state.hole.moves.count(Move.DRAW)
    if not draws:
        return ""
    turns = CodedGame.read(attempt.code).holes[len(state.sealed)].moves.split(Move.DRAW)
    left = COLUMNS * ROWS - sum(map(len, turns[:draws]))
    return me.words("rival.at-draw" if left else "rival.cleared", name=name, count=left)
