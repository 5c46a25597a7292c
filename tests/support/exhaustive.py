"""The plainest possible solver: it tries every move, and asks the core what goes on what."""

from functools import cache

from golf_core import DECK, Position, rank_of


@cache
def _goes_on(rule, rank, top):
    card, waste = (next(c for c in DECK if rank_of(c) == wanted) for wanted in (rank, top))
    return "1" in Position(rule, ((card,), *[()] * 6), (waste,), ()).legal_moves()


def fewest_strokes(start):
    # Neither suits nor the cards under the waste's top one affect what can happen next.
    columns = [list(map(rank_of, column)) for column in start.columns]
    stock = list(map(rank_of, start.stock))

    @cache
    def best(heights, top, drawn):
        if not any(heights):
            return drawn - len(stock)
        outcomes = [best(heights, stock[drawn], drawn + 1)] if drawn < len(stock) else []
        for i, height in enumerate(heights):
            if height and _goes_on(start.rule, rank := columns[i][height - 1], top):
                outcomes.append(best((*heights[:i], height - 1, *heights[i + 1 :]), rank, drawn))
        return min(outcomes, default=sum(heights))

    return best(tuple(map(len, columns)), rank_of(start.top), 0)
