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


# The latest deals, the newest last. Their notes serve a retry or a friend's replay too.
_reviewers: dict[tuple[Rule, Board], Reviewer] = {}
_DEALS_KEPT = 18


def consult(question: Question, progress: Progress | None = None) -> CaddieReview:
    """Takes a second or two, unless it was prepared. Raises `IllegalMove` for moves that are."""
    return _review(question, progress, in_play=False)


def prepare(question: Question, progress: Progress | None = None) -> None:
    """Does now, for a hole in play, the work that a later `consult` in this process would do.

    Call it after each draw. The first call takes about as long as a review, and the rest far less.
    """
    _review(question, progress, in_play=True)


def _review(question: Question, progress: Progress | None, in_play: bool) -> CaddieReview:
    """Only a hole in play keeps its large tables."""
    hole, deal = question.hole, (question.rule, question.board)
    # It is taken out while at work, so that no two threads share one.
    reviewer = _reviewers.pop(deal, None) or Reviewer(hole.positions[0])
    for other in list(_reviewers.values()):
        other.rest()
    try:
        return reviewer.review(hole, progress or no_progress)
    finally:
        if hole.finished or not in_play:
            reviewer.rest()
        _reviewers[deal] = reviewer
        for oldest in list(_reviewers)[:-_DEALS_KEPT]:
            _reviewers.pop(oldest, None)
