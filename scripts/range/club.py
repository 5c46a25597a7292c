"""Simulated players, who cannot see the order of the stock. They measure what is hard.

Each weighs a few plain facts about the table, with habits of their own. Cards are only ranks here.
"""

from collections.abc import Iterator
from functools import lru_cache
from operator import mul
from random import Random
from typing import NamedTuple

from golf_core import RANKS, Position, Rule, rank_of

Columns = tuple[str, ...]

# The most that a player makes of each of `facts`, in cards. The first is the same for everybody.
MOST_WEIGHT = (1.0, 2.0, 1.0, 2.0, 0.1)
# Nobody weighs exactly: a run may look worse than it is by up to this many cards.
WHIM = 1.5


class Table(NamedTuple):
    rule: Rule
    columns: Columns
    top: str
    stock: str  # in drawing order

    @classmethod
    def of(cls, position: Position) -> "Table":
        *columns, stock = ("".join(map(rank_of, p)) for p in (*position.columns, position.stock))
        return cls(position.rule, tuple(columns), rank_of(position.top), stock)


class Member(NamedTuple):
    weights: tuple[float, ...]
    chance: Random

    @classmethod
    def drawn_from(cls, chance: Random) -> "Member":
        first, *others = MOST_WEIGHT
        return cls((first, *(most * chance.random() for most in others)), chance)

    def run(self, table: Table) -> tuple[Columns, str]:
        """The columns that this player leaves for the next draw, and the plays that do it."""
        ends = endings(table.rule, table.columns, table.top)
        if len(ends) == 1:
            return ends[0]
        stock = "".join(sorted(table.stock))
        return min(ends, key=lambda end: self.dislike(table.rule, end[0], stock))

    def dislike(self, rule: Rule, columns: Columns, stock: str) -> float:
        whim = WHIM * self.chance.random()
        return sum(map(mul, self.weights, facts(rule, columns, stock))) + whim

    def strokes(self, table: Table) -> int:
        while True:
            columns, _ = self.run(table)
            if not (any(columns) and table.stock):
                return sum(map(len, columns)) or -len(table.stock)
            table = Table(table.rule, columns, table.stock[0], table.stock[1:])


@lru_cache(maxsize=4096)
def endings(rule: Rule, columns: Columns, top: str) -> tuple[tuple[Columns, str], ...]:
    """Each way to leave the columns, with one run that does."""
    found = {columns: ""}
    for move, after, rank in _plays(rule, columns, top):
        for end, run in endings(rule, after, rank):
            found.setdefault(end, move + run)
    return tuple(found.items())


def _plays(rule: Rule, columns: Columns, top: str) -> Iterator[tuple[str, Columns, str]]:
    fits = rule.goes_on[top]
    for i, column in enumerate(columns):
        if column and column[-1] in fits:
            yield str(i + 1), (*columns[:i], column[:-1], *columns[i + 1 :]), column[-1]


@lru_cache(maxsize=4096)
def facts(rule: Rule, columns: Columns, stock: str) -> tuple[float, ...]:
    """Cards left; those short of neighbours; kings and aces; blank draws; and tall columns."""
    cards = "".join(columns)
    if not (cards and stock):
        return (len(cards) or -len(RANKS),)
    in_play, tops = cards + stock, _tops(rule)
    short = sum(max(0, cards.count(r) - sum(map(in_play.count, tops[r]))) for r in set(cards))
    ends = 0 if rule is Rule.WRAP else cards.count("K") + cards.count("A")
    useful = "".join(tops[column[-1]] for column in columns if column)
    blanks = sum(rank not in useful for rank in stock) / len(stock)
    return len(cards), short, ends, blanks, sum(len(column) ** 2 for column in columns)


@lru_cache
def _tops(rule: Rule) -> dict[str, str]:
    """For each rank, the ranks that it goes on."""
    return {rank: "".join(t for t in RANKS if rank in rule.goes_on[t]) for rank in RANKS}
