"""What the played run did to the card that matters.

Every fact here is true of the table. The caddie's model says which of them made the difference.
"""

from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

from golf_core import RANKS, Card, Position, rank_of
from golf_solver import Contrast
from golf_solver.caddie.outlooks import position_after

# "Often" is at least this share of the times that the card goes.
_OFTEN = 0.3
_LEAST_TELLING = 0.15


class Claim:
    """A sentence of the catalogue's "caddie.why", about the card that matters.

    `other` is one more card, and any list in `blanks` is of cards too.
    """

    def __init__(
        self, key: str, other: Card | None = None, **blanks: int | str | list[Card]
    ) -> None:
        self.key, self.other, self.blanks = key, other, blanks


# Each fact comes with about how much of the card's risk it accounts for, from 0 to 1.
_Facts: TypeAlias = Iterator[tuple[float, Claim]]


class Aftermath:
    """The table that a run leaves for the next draw."""

    def __init__(self, start: Position, run: str) -> None:
        self.end = end = position_after(start, run)
        self.taken = end.waste[len(start.waste) :]
        self._columns = {card: column for column in end.columns for card in column}
        self.in_columns = Counter(map(rank_of, self._columns))

    def holds(self, card: Card) -> bool:
        return card in self._columns

    def over(self, card: Card) -> tuple[Card, ...]:
        """The cards that lie on it, the nearest first."""
        column = self._columns[card]
        return column[column.index(card) + 1 :]

    def under(self, card: Card) -> tuple[Card, ...]:
        column = self._columns.get(card, (card,))
        return column[: column.index(card)]

    def takers(self, card: Card) -> list[Card]:
        """The cards left that it can go on. One under it cannot reach the waste before it does."""
        ranks, under = needs(self.end, card), self.under(card)
        left = (*self._columns, *self.end.stock)
        return [other for other in left if rank_of(other) in ranks and other not in under]


def needs(position: Position, card: Card) -> list[str]:
    """The ranks that it goes on."""
    return [top for top in RANKS if rank_of(card) in position.rule.goes_on[top]]


def difference(played: Aftermath, better: Aftermath) -> Claim:
    """All that the two tables differ in."""
    kept = [card for card in played.taken if better.holds(card)]
    gone = [card for card in better.taken if played.holds(card)]
    key = "both" if kept and gone else "kept" if kept else "gone"
    return Claim(f"easier-{key}", kept=kept, gone=gone)


class Causes:
    """For a card that is left after both runs."""

    def __init__(self, found: Contrast, played: Aftermath, better: Aftermath) -> None:
        self._found, self._played, self._better = found, played, better
        self._card = found.cards[0]

    def chief(self) -> Claim | None:
        """None if no fact accounts for much."""
        kinds = self._spent_taker, self._digging, self._links, self._chains, self._rival
        facts = [fact for kind in kinds for fact in kind() if fact[0] > _LEAST_TELLING]
        return max(facts, key=lambda fact: fact[0])[1] if facts else None

    def _spent_taker(self) -> _Facts:
        spent, share = self._spent(self._card)
        if spent:
            count, used = len(self._played.takers(self._card)), sum(map(self._reliance, spent))
            claim = Claim("spent", spent=spent, count=count)
            yield share + 0.55 * min(1, used), claim

    def _digging(self) -> _Facts:
        count, fewer = len(self._played.over(self._card)), len(self._better.over(self._card))
        if fewer < count:
            key = "digs" if fewer else "uncovers"
            yield 0.55 + 0.45 * (count - fewer) / count, Claim(key, count=count, fewer=fewer)

    def _links(self) -> _Facts:
        """Another card on its way out is used up, or left deeper."""
        card, played, better = self._card, self._played, self._better
        goes, takers = 1 - self._found.better.left[card], better.takers(card)
        for other in self._found.better.left:
            together = self._found.partners.get(other, (0, 0))[1]
            if not better.holds(other) or other in (*better.under(card), card, *better.over(card)):
                continue
            is_often, weight = together > _OFTEN * goes, self._reliance(other)
            if not played.holds(other):
                if is_often:
                    yield 0.1 + 0.55 * weight, Claim("link-spent", other)
            elif (covers := len(better.over(other))) < len(played.over(other)):
                depth = "deeper" if covers else "buried"
                # A card that it goes on is easier to follow than one further along the run.
                if other in takers and (together > 0 or not covers):
                    yield 0.16 + 0.75 * weight - 0.03 * covers, Claim(f"taker-{depth}", other)
                elif is_often:
                    yield 0.5 * weight - 0.05 * covers, Claim(f"link-{depth}", other)

    def _rival(self) -> _Facts:
        played, better, rank = self._played, self._better, rank_of(self._card)
        count, takers = played.in_columns[rank], len(played.takers(self._card))
        if count > better.in_columns[rank]:
            other = next(c for c in better.taken if rank_of(c) == rank and played.holds(c))
            weight = 0.8 * min(1, count / max(1, takers))
            yield weight, Claim("rival", other=other)

    def _chains(self) -> _Facts:
        """A card that must go before it has lost a card to go on."""
        played, better = self._played, self._better
        covers = [c for c in better.over(self._card) if played.holds(c)]
        takers = [c for c in better.takers(self._card) if played.holds(c) and better.holds(c)]
        for other in (*covers, *takers):
            spent, share = self._spent(other)
            if not spent or set(spent) & set(better.takers(self._card)):
                continue
            used = min(1, sum(map(self._reliance, spent)))
            if other in covers:
                key, weight = "cover", 0.25 + 0.7 * share + 0.4 * used
            else:
                key, weight = "supply", self._reliance(other) * (0.7 * share + 0.55 * used)
            yield weight, Claim(key, other=other, spent=spent)

    def _spent(self, card: Card) -> tuple[list[Card], float]:
        """Its takers that only the played run uses, if that leaves it fewer; and by what share."""
        left, kept = self._played.takers(card), self._better.takers(card)
        if len(left) >= len(kept):
            return [], 0
        return [other for other in self._played.taken if other in kept], 1 - len(left) / len(kept)

    def _reliance(self, other: Card) -> float:
        """How much of what the better run gains for the card comes in runs with this other."""
        fewer, more = self._found.partners.get(other, (0, 0))
        goes = 1 - self._found.better.left[self._card]
        return max(
            0, min(more / max(0.01, goes), (more - fewer) / max(0.01, self._found.risk(self._card)))
        )
