"""How soon each shape can be reached, so that no work is spent on one that cannot be yet."""

import numpy as np
from numpy.typing import NDArray

from golf_core import RANKS
from golf_solver.caddie.runs import Indices, Runs

_NEVER = 100


def fewest_draws(runs: Runs, stopped: Indices | None = None) -> NDArray[np.uint8]:
    """`[top, shape]` takes at least this many draws, even if each is any of the stock's ranks.

    They are counted from the sight, or else from just after a draw in any of the shapes `stopped`.
    """
    # As in `Runs`, the last cell is where a play that does not exist leads.
    cells = np.full(len(RANKS) * runs.size + 1, _NEVER, np.uint8)
    draws = cells[:-1].reshape(len(RANKS), runs.size)
    in_stock = np.flatnonzero(runs.sight.stock)
    if stopped is None:
        draws[RANKS.index(runs.sight.top), -1] = 0
    else:
        draws[np.ix_(in_stock, np.unique(stopped))] = 0
    for shapes, plays, twins in reversed(runs.levels):
        level = draws[:, shapes]
        level[in_stock] = np.minimum(level[in_stock], level.min(axis=0) + 1)
        by_rank = np.full(level.shape, _NEVER, np.uint8)
        for tops, ranks in runs.fits:
            np.minimum(by_rank[ranks], level[tops], out=by_rank[ranks])
        np.minimum.at(cells, plays, by_rank.ravel())
        for places, others in twins:
            np.minimum.at(cells, others, by_rank.take(places))
    return draws
