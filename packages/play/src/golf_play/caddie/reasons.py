"""One line of why: a fact that anyone can check on the table, in which the better turn is ahead."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from golf_core import RANKS, Card, Move, Position, rank_of
from golf_play.caddie.phrases import Phrase, say
from golf_text.hindsight import as_printed


class _Turn:
    """A run, perhaps of no cards, and the table that it leaves for the next draw."""

    def __init__(self, start: Position, run: str) -> None:
        self.end = start
        for move in run:
            self.end = self.end.after(Move(move))
        self.cards: tuple[Card, ...] = self.end.waste[len(start.waste) :]
        self.in_columns = Counter(rank_of(card) for column in self.end.columns for card in column)
        self.in_stock = Counter(map(rank_of, start.stock))

    def takers(self, rank: str) -> int:
        """How many cards that this rank goes on are still to be had."""
        return sum(self.in_columns[top] + self.in_stock[top] for top in _tops(self.end, rank))

    def stranded(self, rank: str) -> int:
        """Each card needs a taker of its own, so this many can never be played."""
        return max(0, self.in_columns[rank] - self.takers(rank))

    def helpers(self) -> int:
        """How many of the stock's cards would start a run."""
        return sum(bool(replace(self.end, waste=(c,)).playable_columns()) for c in self.end.stock)


def reason(position: Position, better: str, taken: str) -> Phrase:
    """Compares two runs from `position`. The facts come in the order in which they tend to tell."""
    return next(_facts(_Turn(position, better), _Turn(position, taken)))


def _facts(better: _Turn, taken: _Turn) -> Iterator[Phrase]:
    if better.end.cleared and not taken.end.cleared:
        yield say("caddie.why.clears", card=as_printed(better.cards[0]))
    yield from _stranding(better, taken)
    if len(better.cards) > len(taken.cards):
        yield _longer_run(better, taken)
    if better.helpers() > taken.helpers():
        more, fewer, stock = better.helpers(), taken.helpers(), len(better.end.stock)
        yield say("caddie.why.helpers", count=more, other=fewer, stock=stock)
    yield say("caddie.why.other")


def _stranding(better: _Turn, taken: _Turn) -> Iterator[Phrase]:
    if not taken.end.stock:
        return
    for rank in reversed(RANKS):
        if taken.stranded(rank) > better.stranded(rank):
            tops = "/".join(map(as_printed, _tops(taken.end, rank)))
            count, takers = taken.in_columns[rank], taken.takers(rank)
            if takers:
                yield say(
                    "caddie.why.short", rank=as_printed(rank), tops=tops, count=count, takers=takers
                )
            else:
                yield say("caddie.why.stranded", rank=as_printed(rank), tops=tops)


def _longer_run(better: _Turn, taken: _Turn) -> Phrase:
    card, count = as_printed(better.cards[0]), len(better.cards)
    if not taken.cards:
        return say("caddie.why.run-missed", card=card, count=count)
    other = as_printed(taken.cards[0])
    return say("caddie.why.run", card=card, count=count, other=other, fewer=len(taken.cards))


def _tops(position: Position, rank: str) -> list[str]:
    return [top for top in RANKS if rank in position.rule.goes_on[top]]
