"""Finds every shape that can be reached, one draw at a time."""

from msgspec import Struct

from golf_core import RANKS, Position, rank_of
from golf_solver.shapes import UNTOUCHED, Numbering, Shapes, only


class Turn(Struct, frozen=True):
    """What can be done between one draw and the next."""

    before: Shapes  # reached with fewer draws
    after: Shapes  # reached by the end of this turn
    plays: dict[str, Shapes]  # for each rank, where this is the first turn that can play it


def sweep(position: Position, numbering: Numbering) -> list[Turn]:
    """A turn for the waste's top card and one for each draw, as far as the first clear."""
    search = _Search(position, numbering)
    turns = []
    for top in (position.top, *position.stock):
        turns.append(search.turn(rank_of(top)))
        if numbering.can_clear(turns[-1].after):
            break
    return turns


class _Search:
    def __init__(self, position: Position, numbering: Numbering) -> None:
        self._goes_on = position.rule.goes_on
        self._reached = only(UNTOUCHED)
        # For each rank, its cards: the shapes that expose one, and its column's stride.
        self._cards: dict[str, list[tuple[Shapes, int]]] = {rank: [] for rank in RANKS}
        # For each rank, the shapes that expose it and in which it has not been played yet.
        self._untried = dict.fromkeys(RANKS, 0)
        for column, cards in enumerate(position.columns):
            for card, exposing in zip(reversed(cards), numbering.exposing[column], strict=True):
                self._cards[rank_of(card)].append((exposing, numbering.strides[column]))
                self._untried[rank_of(card)] |= exposing

    def turn(self, top: str) -> Turn:
        """Follows every run that starts on a card of the rank `top`."""
        before, untried = self._reached, dict(self._untried)
        allowed = dict.fromkeys(self._goes_on[top], before)
        while allowed:
            rank = next(iter(allowed))
            if shapes := self._play(rank, allowed.pop(rank)):
                self._reached |= shapes
                for follower in self._goes_on[rank]:
                    allowed[follower] = _union(allowed.get(follower, 0), shapes)
        plays = {rank: untried[rank] ^ self._untried[rank] for rank in RANKS}
        return Turn(before, self._reached, plays)

    def _play(self, rank: str, allowed: Shapes) -> Shapes:
        """The shapes that come of playing a card of this rank."""
        # Fewer draws is never worse, since the player can always draw again: try a play only once.
        shapes = allowed & self._untried[rank]
        if not shapes:
            return 0
        self._untried[rank] ^= shapes
        played = 0
        for exposing, stride in self._cards[rank]:
            played = _union(played, (shapes & exposing) << stride)
        return played


def _union(some: Shapes, others: Shapes) -> Shapes:
    # `0 | others` would copy up to 35 KB.
    return some | others if some and others else some or others
