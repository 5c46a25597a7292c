"""Shares the server's time and memory between addresses, so that nobody can starve the rest."""

from golf_server.budgets.fair_queue import ANYONE, Account, FairQueue
from golf_server.budgets.memory import EVENT_BYTES, Holding, MemoryBudget
from golf_server.budgets.turns import Pause, Turns, no_pause

__all__ = [
    "ANYONE",
    "EVENT_BYTES",
    "Account",
    "FairQueue",
    "Holding",
    "MemoryBudget",
    "Pause",
    "Turns",
    "no_pause",
]
