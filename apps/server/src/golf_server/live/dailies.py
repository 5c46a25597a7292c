"""Knows a daily by its cards, whether they came as a practice game, a deal number or a board."""

from datetime import date, timedelta
from functools import lru_cache

from golf_core import Board, daily_candidates, deal_board
from golf_server.budgets import Pause

# Somewhere it is tomorrow already, and people catch up on the past week.
_DAYS = range(-7, 3)


def daily_near(today: date, board: Board) -> date | None:
    """The date whose daily has these columns."""
    days = (today + timedelta(offset) for offset in _DAYS)
    return next((day for day in days if hash(board.columns) in _layouts(day)), None)


async def learn_dailies(today: date, pause: Pause) -> None:
    """In steps, the work that `daily_near` would otherwise do all at once on a day's first call."""
    for offset in _DAYS:
        await pause()
        _layouts(today + timedelta(offset))


@lru_cache(maxsize=2 * len(_DAYS))
def _layouts(day: date) -> frozenset[int]:
    """Of every candidate, since finding the one takes the solver. Nobody plays the others."""
    return frozenset(hash(deal_board(deal).columns) for deal in daily_candidates(day))
