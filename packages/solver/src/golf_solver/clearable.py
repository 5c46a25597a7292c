"""Deals that are proved to be clearable: the daily, and random ones."""

from datetime import date
from functools import lru_cache
from random import Random

from golf_core import MAX_DEAL, Course, Position, Rule, daily_candidates, deal_board
from golf_solver.solutions import solve


@lru_cache(maxsize=64)
def daily_course(day: date) -> Course:
    deal = next(deal for deal in daily_candidates(day) if _can_clear(deal, Rule.STANDARD))
    return Course.of_daily(day, deal)


def clearable_deal(rule: Rule, rng: Random) -> int:
    """A deal number, with every clearable deal equally likely."""
    while True:
        deal = rng.randint(1, MAX_DEAL)
        if _can_clear(deal, rule):
            return deal


def _can_clear(deal: int, rule: Rule) -> bool:
    return solve(Position.opening(deal_board(deal), rule)).clearable
