"""The slow step, in a form that can be sent to another process or a page's worker."""

from msgspec import Struct

from golf_core import Board, Hole, Move, Rule
from golf_solver import CaddieReview, Progress, caddie_review


class Question(Struct, frozen=True):
    """Equal questions have equal answers, so one can be the key under which its answer is kept."""

    rule: Rule
    board: Board
    moves: tuple[Move, ...] = ()  # with none, the answer is just the caddie's own game

    @classmethod
    def of(cls, hole: Hole) -> "Question":
        return cls(hole.position.rule, hole.board, hole.moves)


def consult(question: Question, progress: Progress | None = None) -> CaddieReview:
    """Takes a second or two, whatever the cards. Raises `IllegalMove` for moves that are."""
    hole = Hole.opening(None, question.board, question.rule)
    for move in question.moves:
        hole = hole.after(move)
    return caddie_review(hole, progress=progress or (lambda done: None))
