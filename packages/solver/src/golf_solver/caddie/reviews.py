"""A hole's result, split into what the choices lost and what the draws brought."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from golf_core import Hole, Move, Position
from golf_solver.caddie.advice import DECIMALS, Advice, Adviser
from golf_solver.caddie.sight import Sight
from golf_solver.caddie.work import Progress, no_progress

# How much is left is not known ahead, so each piece of work counts as this share of it.
_SHARE_OF_THE_REST = 0.25


class CaddieReview(Struct, frozen=True):
    """`expected[i + 1]` is `expected[i] + lost[i] + luck[i]`. Good luck is below zero.

    `expected`, `exact` and `runs` are for the position after i moves; the rest of the sequences
    are for the move made there.
    """

    expected: tuple[float, ...]
    exact: tuple[bool, ...]
    best: tuple[Move, ...]
    lost: tuple[float, ...]
    luck: tuple[float, ...]
    costs: tuple[dict[Move, float], ...]  # what each legal move would have lost
    runs: tuple[str, ...]  # the columns that the caddie would play before its next draw
    strokes: int  # what the caddie itself scores on these cards,
    line: str  # and its moves


def caddie_review(
    hole: Hole, *, exact: bool = False, progress: Progress = no_progress
) -> CaddieReview:
    """Reviews the moves that stand, finished or not, and plays the hole itself."""
    advice, own = _advice_along(hole, exact, _Stages(progress, 1 if exact else _SHARE_OF_THE_REST))
    given = [advice[position] for position in hole.positions[: len(hole.moves)]]
    costs = [{m: _tidy(s - a.expected) for m, s in a.choices.items()} for a in given]
    lost = [cost[move] for cost, move in zip(costs, hole.moves, strict=True)]
    last = advice.get(hole.position)
    end = float(hole.position.strokes) if last is None else last.expected
    expected = _expected(hole.moves, given, lost, end)
    progress(1.0)
    return CaddieReview(
        expected=tuple(expected),
        exact=(*(a.exact for a in given), last is None or last.exact),
        best=tuple(a.move for a in given),
        lost=tuple(lost),
        luck=tuple(_tidy(expected[i + 1] - expected[i] - cost) for i, cost in enumerate(lost)),
        costs=tuple(costs),
        runs=(*(a.run for a in given), "" if last is None else last.run),
        strokes=own.position.strokes,
        line="".join(own.moves),
    )


class _Stages:
    """Joins the progress of several pieces of work into one that only rises."""

    def __init__(self, progress: Progress, share: float) -> None:
        self._progress, self._share, self._before = progress, share, 0.0

    def __call__(self, done: float) -> None:
        overall = self._before + (1 - self._before) * self._share * done
        self._progress(overall)
        if done == 1:
            self._before = overall


def _advice_along(
    hole: Hole, exact: bool, progress: Progress
) -> tuple[dict[Position, Advice], Hole]:
    """The advice wherever the player stood or the caddie had a choice, and the caddie's hole."""
    opening = hole.positions[0]
    stocks = [opening.stock[drawn:] for drawn in range(len(opening.stock) + 1)]
    adviser = Adviser(exact, progress, {Sight.of(replace(opening, stock=s)).stock for s in stocks})
    by_sight: dict[Sight, Advice] = {}
    advice: dict[Position, Advice] = {}

    def ask(position: Position) -> Advice:
        sight = Sight.of(position)
        if sight not in by_sight:
            by_sight[sight] = adviser.advise(sight)
        return advice.setdefault(position, by_sight[sight])

    own = Hole(hole.deal, hole.board, (opening,))
    # The two keep in step, so that they share the work of a turn which both start alike.
    for stock in stocks:
        for position in hole.positions:
            if position.stock == stock and not position.finished:
                ask(position)
        while own.position.stock == stock and not own.finished:
            only, *others = own.position.legal_moves()
            own = own.after(ask(own.position).move if others else only)
    return advice, own


def _expected(
    moves: Sequence[Move], given: Sequence[Advice], lost: Sequence[float], end: float
) -> list[float]:
    # A play has no luck, so its value follows from the next one, which is the better informed.
    backwards = [end]
    for move, advice, cost in reversed(list(zip(moves, given, lost, strict=True))):
        backwards.append(advice.expected if move is Move.DRAW else _tidy(backwards[-1] - cost))
    return backwards[::-1]


def _tidy(strokes: float) -> float:
    return round(strokes, DECIMALS) + 0.0  # adding zero turns -0.0 into 0.0
