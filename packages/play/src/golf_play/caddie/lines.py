"""Games that nobody played: the caddie's, and the solver's best."""

from collections.abc import Sequence

from golf_core import Course, Game, Hole, play_moves
from golf_play.caddie.consulting import Question
from golf_solver import CaddieReview, solve


def best_line(hole: Hole) -> str:
    """The solver's moves from the opening, which see the stock. It takes one `solve`."""
    return "".join(solve(hole.positions[0]).moves)


def opening_questions(course: Course) -> list[Question]:
    """What to ask for the caddie's own game, and nothing about a player's."""
    return [Question(course.rule, course.hole(index).board) for index in range(course.hole_count)]


def caddie_game(course: Course, reviews: Sequence[CaddieReview]) -> Game:
    """The caddie as one more player of `course`, from any review of each of its holes in turn."""
    game = Game.start(course, id="caddie")
    play_moves(game, "/".join(review.line for review in reviews))
    return game
