"""The caddie by its definition: a plain recursion, which shares no code with the solver."""

from functools import cache

_TIE = 1e-5


class PlainCaddie:
    """A table is the columns, as tuples of cards. A stock is its ranks, sorted, as a string."""

    def __init__(self, rule):
        self._goes_on = rule.goes_on
        self.endings = cache(self._endings)
        self.strokes = cache(self._strokes)
        self.best_endings = cache(self._best_endings)

    def _endings(self, table, top):
        """Every table that a run on this rank can leave."""
        found = {table}
        for at, cards in enumerate(table):
            if cards and cards[-1][0] in self._goes_on[top]:
                found |= self.endings((*table[:at], cards[:-1], *table[at + 1 :]), cards[-1][0])
        return found

    def _strokes(self, table, stock):
        """Expected, from a draw."""
        if not any(table) or not stock:
            return sum(map(len, table)) or -len(stock)
        return sum(
            chance * min(self.strokes(end, rest) for end in self.endings(table, rank))
            for rank, rest, chance in _draws(stock)
        )

    def _best_endings(self, table, top, stock):
        ends = self.endings(table, top)
        least = min(self.strokes(end, stock) for end in ends)
        return [end for end in ends if self.strokes(end, stock) < least + _TIE]

    def bounds(self, table, stock, count):
        """The least and the most that `count(before, after)`, added up over the draws to come, can
        average under best play. They differ only where two runs are equally good."""

        @cache
        def extreme(pick, before, stock):
            total = 0
            for rank, rest, chance in _draws(stock) if any(before) else ():
                best = self.best_endings(before, rank, rest)
                total += chance * pick(count(before, e) + extreme(pick, e, rest) for e in best)
            return total

        return extreme(min, table, stock), extreme(max, table, stock)


def stock_of(position):
    return "".join(sorted(card[0] for card in position.stock))


def holds(table, card):
    return any(card in cards for cards in table)


def going(*cards):
    """For `bounds`: whether all of these go in one run."""
    return lambda before, after: all(holds(before, c) and not holds(after, c) for c in cards)


@cache
def _draws(stock):
    return [(r, stock.replace(r, "", 1), stock.count(r) / len(stock)) for r in sorted(set(stock))]
