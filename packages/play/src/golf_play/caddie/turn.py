"""What can be counted on the table after a run, by a player who cannot see the stock's order."""

from collections import Counter
from collections.abc import Iterable

from golf_core import RANKS, Card, Move, Position, rank_of

# A board can be laid out so that its runs branch without end. Real deals rarely come to this.
_MOST_POSITIONS = 500


class Turn:
    """A run, perhaps of no cards, and the table that it leaves for the next draw."""

    def __init__(self, start: Position, run: str) -> None:
        self._start = self.end = start
        for move in run:
            self.end = self.end.after(Move(move))
        self.cards: tuple[Card, ...] = self.end.waste[len(start.waste) :]
        self.heights = tuple(map(len, self.end.columns))
        self.in_columns = Counter(rank_of(card) for column in self.end.columns for card in column)
        self.in_play = self.in_columns + Counter(map(rank_of, start.stock))
        self._draws = [Position(start.rule, self.end.columns, (card,), ()) for card in start.stock]

    def tops(self, rank: str) -> list[str]:
        """The ranks that this one goes on."""
        return [top for top in RANKS if rank in self.end.rule.goes_on[top]]

    def takers(self, rank: str) -> int:
        """How many cards are left for this rank to go on."""
        return sum(self.in_play[top] for top in self.tops(rank))

    def stranded(self, rank: str) -> int:
        """Each card needs a taker of its own, so this many can never be played."""
        return max(0, self.in_columns[rank] - self.takers(rank))

    def waiting_for(self, rank: str) -> int:
        """How many cards in the columns go on this rank."""
        return sum(self.in_columns[other] for other in self.end.rule.goes_on[rank])

    def helpers(self) -> int:
        """How many of the stock's cards would start a run."""
        return sum(bool(drawn.playable_columns()) for drawn in self._draws)

    def next_run(self) -> float | None:
        """The mean of the longest run that each of the stock's cards starts, if it can be told."""
        total = _longest_runs(self._draws)
        return total / len(self._draws) if self._draws and total is not None else None

    def longest(self) -> int | None:
        """The most cards that a run which starts like this one can play, if it can be told."""
        if not self.cards:
            return 0
        rest = _longest_runs([self._start.after(self._start.move_of(self.cards[0]))])
        return None if rest is None else 1 + rest


def _longest_runs(starts: Iterable[Position]) -> int | None:
    """Their lengths added up; None where there are too many runs to try."""
    known: dict[tuple[object, str], int] = {}

    def longest(position: Position) -> int:
        key = position.columns, rank_of(position.top)
        if key not in known and len(known) < _MOST_POSITIONS:
            plays = map(Move.of_column, position.playable_columns())
            known[key] = max((1 + longest(position.after(play)) for play in plays), default=0)
        return known.get(key, 0)

    total = sum(map(longest, starts))
    return total if len(known) < _MOST_POSITIONS else None
