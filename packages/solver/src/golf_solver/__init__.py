"""An exact solver, and what it makes possible: hints, reviews and deals that can be cleared.

The solver sees the stock. The caddie (`advise`, `caddie_review`) sees only what a player does.

Every function here is safe to call from several threads.
"""

from golf_solver.caddie.advice import ESTIMATE_ERROR, Advice, advise
from golf_solver.caddie.outlooks import Contrast, Outlook, contrast, outlooks
from golf_solver.caddie.reviews import CaddieReview, caddie_review
from golf_solver.caddie.sight import Sight
from golf_solver.caddie.work import Progress, exact_memory
from golf_solver.clearable import clearable_deal, daily_course
from golf_solver.hints import Hint, both_hints, hint_for
from golf_solver.reviews import Review, review
from golf_solver.solutions import Solution, solve

__all__ = [
    "ESTIMATE_ERROR",
    "Advice",
    "CaddieReview",
    "Contrast",
    "Hint",
    "Outlook",
    "Progress",
    "Review",
    "Sight",
    "Solution",
    "advise",
    "both_hints",
    "caddie_review",
    "clearable_deal",
    "contrast",
    "daily_course",
    "exact_memory",
    "hint_for",
    "outlooks",
    "review",
    "solve",
]
