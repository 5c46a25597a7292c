"""The slow step, in a form that can be sent to another process or a page's worker."""

from functools import reduce

from msgspec import Struct

from golf_core import Board, Hole, Move, Rule
from golf_solver import CaddieReview, Progress
from golf_solver.caddie.reviews import Reviewer
from golf_solver.caddie.work import no_progress


class Question(Struct, frozen=True):
    """Equal questions have equal answers, so one can be the key under which its answer is kept."""

    rule: Rule
    board: Board
    moves: tuple[Move, ...] = ()  # with none, the answer is just the caddie's own game

    @classmethod
    def of(cls, hole: Hole) -> "Question":
        return cls(hole.position.rule, hole.board, hole.moves)

    @property
    def hole(self) -> Hole:
        return reduce(Hole.after, self.moves, Hole.opening(None, self.board, self.rule))


# The deals that `prepare` has worked on, the latest last. Only that one keeps its large tables.
_prepared: dict[tuple[Rule, Board], Reviewer] = {}
_DEALS_KEPT = 18


def consult(question: Question, progress: Progress | None = None) -> CaddieReview:
    """Takes a second or two, unless it was prepared. Raises `IllegalMove` for moves that are."""
    return _review(question, progress, keep=(question.rule, question.board) in _prepared)


def prepare(question: Question, progress: Progress | None = None) -> None:
    """Does now, for a hole in play, the work that a later `consult` in this process would do.

    Call it after each draw. The first call takes about as long as a review, and the rest far less.
    """
    _review(question, progress, keep=True)


def _review(question: Question, progress: Progress | None, keep: bool) -> CaddieReview:
    hole, deal = question.hole, (question.rule, question.board)
    # It is taken out while at work, so that no two threads share one.
    reviewer = _prepared.pop(deal, None) or Reviewer(hole.positions[0])
    for other in list(_prepared.values()):
        other.rest()
    try:
        return reviewer.review(hole, progress or no_progress)
    finally:
        if hole.finished:
            reviewer.rest()
        if keep:
            _prepared[deal] = reviewer
            for oldest in list(_prepared)[:-_DEALS_KEPT]:
                _prepared.pop(oldest, None)
