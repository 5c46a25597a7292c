"""An exact solver, and what it makes possible: hints, reviews and deals that can be cleared.

Every function here is safe to call from several threads.
"""

from golf_solver.clearable import clearable_deal, daily_course
from golf_solver.hints import Hint, both_hints, hint_for
from golf_solver.reviews import Review, review
from golf_solver.solutions import Solution, solve

__all__ = [
    "Hint",
    "Review",
    "Solution",
    "both_hints",
    "clearable_deal",
    "daily_course",
    "hint_for",
    "review",
    "solve",
]
