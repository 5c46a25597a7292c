"""What the table offers beside the cards. None of it counts as help: a player could count it."""

from collections import Counter

from golf_core import RANKS, Hole, Illegal, IllegalMove, Move, Position, rank_of
from golf_play.views import Aids, Lesson
from golf_text import Words

# After this much, a newcomer has seen every prompt that there is.
_PLAYS_TO_LEARN, _DRAWS_TO_LEARN = 6, 2
_BOTH = (False, True)


def aids_at(hole: Hole) -> Aids:
    position = hole.position
    in_stock = Counter(map(rank_of, position.stock))
    stuck = not (position.finished or position.playable_columns())
    ranks_left = {rank: in_stock[rank] for rank in RANKS}
    return Aids(position.waste, ranks_left, stuck, _lesson_at(hole, stuck))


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


def lesson_table() -> list[list[list[list[Lesson]]]]:
    """For a page that has no Python yet. It is indexed by plays and by draws, where the last entry
    serves for any more, then by whether nothing fits and whether a run is on."""
    return [
        [
            [[_lesson(plays, draws, stuck, running) for running in _BOTH] for stuck in _BOTH]
            for draws in range(_DRAWS_TO_LEARN + 1)
        ]
        for plays in range(_PLAYS_TO_LEARN + 1)
    ]


def _lesson_at(hole: Hole, stuck: bool) -> Lesson:
    if hole.finished:
        return Lesson.LEARNT
    draws = hole.moves.count(Move.DRAW)
    return _lesson(len(hole.moves) - draws, draws, stuck, hole.run > 0)


def _lesson(plays: int, draws: int, stuck: bool, running: bool) -> Lesson:
    if plays >= _PLAYS_TO_LEARN and draws >= _DRAWS_TO_LEARN:
        return Lesson.LEARNT
    if plays == 0:
        return Lesson.RULE if stuck else Lesson.PLAY
    if stuck:
        return Lesson.GOAL if draws >= _DRAWS_TO_LEARN else Lesson.DRAW
    return Lesson.RUN if running else Lesson.GOAL


def _as_printed(rank: str) -> str:
    return rank.replace("T", "10")
