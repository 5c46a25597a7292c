"""What the table offers beside the cards. None of it counts as help: a player could count it."""

from collections import Counter
from enum import StrEnum

from msgspec import Struct

from golf_core import RANKS, Card, Hole, Illegal, IllegalMove, Move, Position, rank_of
from golf_text import Words

# After this much, a newcomer has seen every prompt that there is.
_PLAYS_TO_LEARN, _DRAWS_TO_LEARN = 6, 2


class Lesson(StrEnum):
    """A prompt of a newcomer's first hole. Its words are the catalogue's "lesson.<value>"."""

    PLAY = "play"  # points at the cards that can be played
    RUN = "run"  # the same, and the run's count
    DRAW = "draw"  # points at the stock
    GOAL = "goal"  # points at the cards left
    LEARNT = "learnt"  # no prompt: note in the settings that none is needed again


class Aids(Struct, frozen=True):
    waste: tuple[Card, ...]  # the top card last
    ranks_left: dict[str, int]  # in the stock, for each rank from ace to king
    stuck: bool  # nothing can be played, so the stock glows
    lesson: Lesson  # shown only to a newcomer


def aids_at(hole: Hole) -> Aids:
    position = hole.position
    in_stock = Counter(map(rank_of, position.stock))
    stuck = not (position.finished or position.playable_columns())
    return Aids(position.waste, {rank: in_stock[rank] for rank in RANKS}, stuck, _lesson(hole))


def refusal_text(words: Words, position: Position, refusal: IllegalMove) -> str:
    """Why a card stayed where it was, as a player would put it."""
    if refusal.cause is Illegal.KING_STOPS:
        return words(f"rule.about.{position.rule}")
    if refusal.cause is Illegal.NOT_EXPOSED:
        return words("refusal.buried")
    if refusal.cause is not Illegal.NOT_NEIGHBOURS:
        text = words.error(refusal)
        return text[:1].upper() + text[1:]
    top = rank_of(position.top)
    first, *others = map(_as_printed, position.rule.goes_on[top])
    ranks = words("refusal.either", first=first, second=others[0]) if others else first
    return words("refusal.goes-on", ranks=ranks, rank=_as_printed(top))


def _lesson(hole: Hole) -> Lesson:
    draws = hole.moves.count(Move.DRAW)
    plays = len(hole.moves) - draws
    if hole.finished or (plays >= _PLAYS_TO_LEARN and draws >= _DRAWS_TO_LEARN):
        return Lesson.LEARNT
    if not hole.position.playable_columns():
        return Lesson.GOAL if plays and draws >= _DRAWS_TO_LEARN else Lesson.DRAW
    if plays == 0:
        return Lesson.PLAY
    return Lesson.RUN if hole.run else Lesson.GOAL


def _as_printed(rank: str) -> str:
    return rank.replace("T", "10")
