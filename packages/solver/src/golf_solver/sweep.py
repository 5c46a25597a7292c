"""Finds every shape that can be reached, one turn at a time.

A turn is the run, perhaps of no cards, that starts on the waste's top card or on a drawn one.
"""

from collections.abc import Mapping
from typing import TypeAlias

from golf_core import RANKS, Position, rank_of
from golf_solver.shapes import Layers, Numbering, Shapes

_ByRank: TypeAlias = dict[str, Shapes]
# For each rank, its cards: the shapes that expose the card, and its column's stride.
_Cards: TypeAlias = dict[str, list[tuple[Shapes, int]]]


def sweep(position: Position, numbering: Numbering) -> list[Layers]:
    """The shapes within reach after 0, 1, 2… turns, as far as the first clear or the last draw."""
    cards, exposed = _cards_by_rank(position, numbering)
    layers = [_Layer(position.rule.goes_on, cards, exposed, start) for start in numbering.untouched]
    last_column = [rank_of(card) for card in reversed(position.columns[-1])]
    reach = [numbering.untouched]
    for top in (position.top, *position.stock):
        for layer in layers:
            layer.turn_up(rank_of(top))
        # Playing the last column's card leads to the same bit of the next layer.
        for layer, rank, next_layer in zip(layers, last_column, layers[1:], strict=False):
            next_layer.arrive(rank, layer.follow_runs(watching=rank))
        layers[-1].follow_runs()
        reach.append([layer.reached for layer in layers])
        if numbering.holds_clear(reach[-1]):
            break
    return reach


def _cards_by_rank(position: Position, numbering: Numbering) -> tuple[_Cards, _ByRank]:
    """The cards of every column but the last, and the shapes that expose one of each rank."""
    cards: _Cards = {rank: [] for rank in RANKS}
    exposed = dict.fromkeys(RANKS, 0)
    for column, exposing in enumerate(numbering.exposing):
        for card, shapes in zip(reversed(position.columns[column]), exposing, strict=True):
            cards[rank_of(card)].append((shapes, numbering.strides[column]))
            exposed[rank_of(card)] |= shapes
    return cards, exposed


class _Layer:
    """The search among the shapes that agree about the last column."""

    def __init__(
        self, goes_on: Mapping[str, str], cards: _Cards, exposed: _ByRank, start: Shapes
    ) -> None:
        self.reached = start
        self._goes_on = goes_on
        self._cards = cards
        self._untried = dict(exposed)  # where a rank is exposed, and has not been played yet
        self._allowed: _ByRank = {}  # where a rank fits the waste, and is waiting to be tried

    def turn_up(self, rank: str) -> None:
        """A draw can be made in any shape reached so far."""
        self.arrive(rank, self.reached)

    def arrive(self, top: str, shapes: Shapes) -> None:
        """These shapes can be reached with this rank on top of the waste."""
        if shapes:
            self.reached |= shapes
            for rank in self._goes_on[top]:
                self._allowed[rank] = _union(self._allowed.get(rank, 0), shapes)

    def follow_runs(self, watching: str | None = None) -> Shapes:
        """Plays on until nothing is new. Returns the shapes in which the watched rank fitted."""
        fitted = 0
        while self._allowed:
            rank = next(iter(self._allowed))
            shapes = self._allowed.pop(rank)
            if rank == watching:
                fitted = _union(fitted, shapes)
            # Fewer draws is never worse, as the player can always draw again: try each play once.
            if shapes := shapes & self._untried[rank]:
                self._untried[rank] ^= shapes
                self.arrive(rank, self._after_playing(rank, shapes))
        return fitted

    def _after_playing(self, rank: str, shapes: Shapes) -> Shapes:
        after = 0
        for exposing, stride in self._cards[rank]:
            if able := shapes & exposing:
                after = _union(after, able << stride)
        return after


def _union(some: Shapes, others: Shapes) -> Shapes:
    # `0 | others` would make a copy.
    return some | others if some else others
