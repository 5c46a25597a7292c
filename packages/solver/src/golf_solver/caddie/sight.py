"""All that the caddie is told about a position."""

from collections import Counter
from math import prod
from typing import TypeAlias

from msgspec import Struct

from golf_core import RANKS, Position, Rule, rank_of
from golf_solver.caddie.stocks import Stock

# How many cards are left in each column.
Heights: TypeAlias = tuple[int, ...]
# A card's column, and its row from the most buried. Both count from 0.
Place: TypeAlias = tuple[int, int]

_MOST_SHAPES, _MOST_CARDS, _MOST_STOCK = 6**7, 35, 16


class Sight(Struct, frozen=True):
    """What a player sees, in ranks. The stock is only counted, so its order cannot leak."""

    rule: Rule
    columns: tuple[str, ...]  # the buried card first
    top: str
    stock: Stock  # how many of each rank, from ace to king

    def __post_init__(self) -> None:
        cards, stock = sum(self.heights), sum(self.stock)
        if self.shapes > _MOST_SHAPES or cards > _MOST_CARDS or stock > _MOST_STOCK:
            raise ValueError("the columns or the stock hold more cards than a deal has")

    @classmethod
    def of(cls, position: Position) -> "Sight":
        columns = tuple("".join(map(rank_of, column)) for column in position.columns)
        counts = Counter(map(rank_of, position.stock))
        return cls(position.rule, columns, rank_of(position.top), tuple(counts[r] for r in RANKS))

    @property
    def heights(self) -> Heights:
        return tuple(map(len, self.columns))

    @property
    def shapes(self) -> int:
        """In how many ways the columns can be left."""
        return prod(len(column) + 1 for column in self.columns)

    @property
    def stocks(self) -> int:
        """In how many ways the stock can be left."""
        return prod(count + 1 for count in self.stock)

    def heights_after(self, run: str) -> Heights:
        """`run` is columns to play, as in "441"."""
        return tuple(height - run.count(str(n)) for n, height in enumerate(self.heights, start=1))

    def has_columns_for(self, later: "Sight") -> bool:
        return all(map(str.startswith, self.columns, later.columns))
