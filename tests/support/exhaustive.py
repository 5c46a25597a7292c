"""The plainest possible solver, on the core's own rules: it tries every move."""

from golf_core import rank_of


def fewest_strokes(start):
    known = {}

    def best(position):
        # Neither suits nor the cards under the waste's top one affect what can happen next.
        key = (*map(len, position.columns), rank_of(position.top), len(position.stock))
        if key not in known:
            outcomes = (best(position.after(move)) for move in position.legal_moves())
            known[key] = min(outcomes, default=position.strokes)
        return known[key]

    return best(start)
