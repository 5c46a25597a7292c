"""The range: puzzles of one turn, and deals graded by difficulty."""

from golf_play.puzzles.difficulty import Difficulty, difficulty_of, graded_deals
from golf_play.puzzles.numbered import numbered_puzzle
from golf_play.puzzles.puzzle import Puzzle
from golf_play.puzzles.themes import Theme

__all__ = ["Difficulty", "Puzzle", "Theme", "difficulty_of", "graded_deals", "numbered_puzzle"]
