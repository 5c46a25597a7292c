"""The player's result beside a friend's."""

from msgspec import Struct

from golf_core import Mark, State, read_code, scorecard, share_code
from golf_play.scores import Score, ends_round, marked_holes, score_of
from golf_play.shelf import FriendResult
from golf_play.wording import numeral
from golf_text import Words


class Comparison(Struct, frozen=True):
    """It covers no hole that the player has yet to finish."""

    name: str
    score: Score  # the friend's, for what the report covers
    verdict: str  # empty if the friend has not got so far
    lead: int | None  # the player's, in strokes
    totals: str  # both running totals, in mid-round
    holes: tuple[tuple[int, Mark], ...]  # the friend's line on a round's scorecard
    code: str  # their replay
    total: int  # of `holes`


def comparison(mine: State, friend: FriendResult, words: Words) -> Comparison:
    count = len(mine.holes)
    theirs = read_code(friend.code).state.through(count)
    name = friend.name or words("figure.friend")
    reached = len(theirs.holes) == count and theirs.hole.finished
    covered = slice(0 if ends_round(mine) else count - 1, count)
    score = score_of(theirs.holes[covered] if reached else (), words)
    card, my_total, holes = scorecard(theirs), scorecard(mine).strokes, marked_holes(theirs)
    lead, verdict, totals = None, "", ""
    if theirs.start.practice:
        name = f"{name} ({words('score.practice')})"
    elif score.strokes is not None:
        lead = score.strokes - sum(hole.position.strokes for hole in mine.holes[covered])
        verdict = _verdict(lead, name, "game" if mine.finished else "hole", words)
    if reached and not mine.finished:
        blanks = {"mine": numeral(my_total), "theirs": numeral(card.strokes), "name": name}
        totals = words("compare.totals", count=count, **blanks)
    return Comparison(name, score, verdict, lead, totals, holes, share_code(theirs), card.strokes)


def _verdict(lead: int, name: str, scope: str, words: Words) -> str:
    outcome = "won" if lead > 0 else "lost" if lead else "tied"
    return words(f"compare.{scope}.{outcome}", count=abs(lead), name=name)
