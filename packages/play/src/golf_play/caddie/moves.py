"""What the caddie has to say about one move, and about each that could have been made instead."""

from msgspec import Struct

from golf_core import Card, Hole, Move, Position
from golf_play.caddie.explanations import Explanation, explanation_of
from golf_play.caddie.grades import Fortune, Grade, error_of, fortune_of, grade_of
from golf_play.caddie.phrases import Phrase, say, signed, tenths
from golf_solver import CaddieReview
from golf_solver.caddie.advice import is_mistake
from golf_text.hindsight import as_printed


class Choice(Struct, frozen=True):
    """A legal move. Its `label` goes on its card, or on the stock if it has none.

    To try again, hide the labels until one is chosen; then tell its `verdict`.
    """

    move: Move
    card: Card | None
    cost: float
    label: Phrase
    best: bool
    played: bool
    right: bool  # it would not be called a mistake
    verdict: Phrase


class ReviewedMove(Struct, frozen=True):
    """The move `number`, counted from 1, was made in `hole.positions[number - 1]`."""

    number: int
    move: Move
    lost: float
    luck: float
    error: float  # how far out `lost` may be: 0 unless it is an estimate
    grade: Grade | None
    fortune: Fortune | None
    choices: tuple[Choice, ...]
    says: tuple[Phrase, ...]  # about the choice, and then about a draw's luck
    why: Explanation | None  # at a mistake, once its turn is over

    def choice(self, move: Move) -> Choice | None:
        """The outcome of trying `move` here; None if it is not legal."""
        return next((choice for choice in self.choices if choice.move == move), None)


def reviewed_move(hole: Hole, review: CaddieReview, index: int) -> ReviewedMove:
    position, move, exact = hole.positions[index], hole.moves[index], review.exact[index]
    lost, luck = review.lost[index], review.luck[index]
    grade, fortune = grade_of(lost, exact), fortune_of(luck)
    says = _about_choice(position, review, index, grade) + _about_run(review, index)
    if fortune:
        card = as_printed(hole.positions[index + 1].top)
        says += (say(f"caddie.draw.{fortune}", card=card, strokes=tenths(abs(luck))),)
    found = review.contrasts.get(index)
    return ReviewedMove(
        number=index + 1,
        move=move,
        lost=lost,
        luck=luck,
        error=error_of(exact),
        grade=grade,
        fortune=fortune,
        choices=tuple(_choice(hole, review, index, other) for other in review.costs[index]),
        says=says,
        why=explanation_of(position, found) if found else None,
    )


def _about_choice(
    position: Position, review: CaddieReview, index: int, grade: Grade | None
) -> tuple[Phrase, ...]:
    lost, exact = review.lost[index], review.exact[index]
    if len(review.costs[index]) == 1:
        return (say("caddie.move.forced"),)
    if grade is None:
        return (say(f"caddie.move.{_nearness(lost, exact)}"),)
    cost = say(f"caddie.{_kind(exact)}.{grade}", strokes=tenths(lost))
    column = review.best[index].column
    if column is None:
        return cost, say("caddie.better.draw")
    return cost, say("caddie.better.play", card=as_printed(position.exposed(column)))


def _about_run(review: CaddieReview, index: int) -> tuple[Phrase, ...]:
    """The explanation is of the whole run, which may have gone wrong again later."""
    if index not in review.contrasts:
        return ()
    turn = review.lost[index : index + len(review.contrasts[index].played.run) + 1]
    if not is_mistake(sum(turn[1:]), exact=True):
        return ()
    return (say("caddie.move.whole-run", strokes=tenths(sum(turn))),)


def _choice(hole: Hole, review: CaddieReview, index: int, move: Move) -> Choice:
    cost, exact, played = review.costs[index][move], review.exact[index], hole.moves[index]
    right = grade_of(cost, exact) is None
    if right:
        verdict = say(f"caddie.retry.{_nearness(cost, exact)}")
    elif move == played:
        verdict = say("caddie.retry.same")
    else:
        nearer = "better" if cost < review.lost[index] - error_of(exact) else "wrong"
        verdict = say(f"caddie.retry.{nearer}", strokes=tenths(cost))
    label = say("caddie.label.cost", strokes=signed(cost))
    return Choice(
        move=move,
        card=None if move.column is None else hole.positions[index].exposed(move.column),
        cost=cost,
        label=say("caddie.label.best") if cost == 0 else label,
        best=cost == 0,
        played=move == played,
        right=right,
        verdict=verdict,
    )


def _kind(exact: bool) -> str:
    return "exact" if exact else "estimate"


def _nearness(cost: float, exact: bool) -> str:
    """For a move that is no mistake."""
    if cost == 0:
        return "best"
    return "near" if exact else "too-close"
