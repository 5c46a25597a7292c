"""Deals that can all be cleared, graded by how players who cannot see the stock fare on them."""

from enum import StrEnum

from golf_core import Rule
from golf_play.puzzles.deal_list import DEALS


class Difficulty(StrEnum):
    """Its name is `difficulty.<value>` in the catalogue."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def graded_deals(rule: Rule, difficulty: Difficulty) -> tuple[int, ...]:
    first, letters = DEALS[rule]
    return tuple(deal for deal, letter in enumerate(letters, first) if letter == difficulty[0])


def difficulty_of(deal: int, rule: Rule) -> Difficulty | None:
    """None for a deal that is not among the graded ones."""
    first, letters = DEALS[rule]
    letter = letters[deal - first] if 0 <= deal - first < len(letters) else None
    return next((difficulty for difficulty in Difficulty if difficulty[0] == letter), None)
