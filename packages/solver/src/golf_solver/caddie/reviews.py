"""A hole's result, split into what the choices lost and what the draws brought."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from golf_core import Hole, Move, Position
from golf_solver.caddie.advice import DECIMALS, Advice, Adviser, is_mistake
from golf_solver.caddie.outlooks import Contrast, contrast
from golf_solver.caddie.sight import Sight
from golf_solver.caddie.work import Progress, Stages, no_progress

# How much is left is not known ahead, so each piece of work counts as this share of it.
_SHARE_OF_THE_REST = 0.25
_MOST_NOTES = 500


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
    # By the index of each move that lost enough to matter: the rest of its turn, and the caddie's.
    contrasts: dict[int, Contrast] = {}


def caddie_review(
    hole: Hole, *, exact: bool = False, progress: Progress = no_progress
) -> CaddieReview:
    """Reviews the moves that stand, finished or not, and plays the hole itself."""
    return Reviewer(hole.positions[0], exact=exact).review(hole, progress)


class Reviewer:
    """Reviews one deal, again and again as it is played. What it keeps changes no answer."""

    def __init__(self, opening: Position, *, exact: bool = False) -> None:
        self._exact = exact
        self._stocks = [opening.stock[drawn:] for drawn in range(len(opening.stock) + 1)]
        self._wanted = {Sight.of(replace(opening, stock=stock)).stock for stock in self._stocks}
        self._advice: dict[Sight, Advice] = {}
        self._contrasts: dict[tuple[Sight, str], Contrast] = {}
        self.rest()

    def rest(self) -> None:
        """Lets go of its large tables. What it has found out takes little room, and stays."""
        self._adviser = Adviser(self._exact, no_progress, self._wanted)
        # Following exact values from an early position would take minutes for each mistake.
        self._explainer = (
            Adviser(False, no_progress, self._wanted) if self._exact else self._adviser
        )

    def review(self, hole: Hole, progress: Progress = no_progress) -> CaddieReview:
        self._adviser.progress = Stages(progress, 1 if self._exact else _SHARE_OF_THE_REST)
        own, contrasts = self._walk(hole)
        given = [self._ask(position) for position in hole.positions[: len(hole.moves)]]
        costs = [{m: _tidy(s - a.expected) for m, s in a.choices.items()} for a in given]
        lost = [cost[move] for cost, move in zip(costs, hole.moves, strict=True)]
        last = None if hole.finished else self._ask(hole.position)
        end = float(hole.position.strokes) if last is None else last.expected
        expected = _expected(hole.moves, given, lost, end)
        self._forget_all_but({*hole.positions, *own.positions})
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
            contrasts=contrasts,
        )

    def _walk(self, hole: Hole) -> tuple[Hole, dict[int, Contrast]]:
        """Asks wherever the player stood, and plays the caddie's own hole."""
        own, contrasts = Hole(hole.deal, hole.board, hole.positions[:1]), {}
        # The two keep in step, so that they share the work of a turn which both start alike.
        for stock in self._stocks:
            for index, position in enumerate(hole.positions):
                is_due = position.stock == stock and not position.finished
                if is_due and (found := self._contrast(hole, index)):
                    contrasts[index] = found
            while own.position.stock == stock and not own.finished:
                only, *others = own.position.legal_moves()
                own = own.after(self._ask(own.position).move if others else only)
        return own, contrasts

    def _ask(self, position: Position) -> Advice:
        sight = Sight.of(position)
        if sight not in self._advice:
            self._advice[sight] = self._adviser.advise(sight)
        return self._advice[sight]

    def _contrast(self, hole: Hole, index: int) -> Contrast | None:
        """None for a move that lost too little, or whose turn may yet go on."""
        position, advice = hole.positions[index], self._ask(hole.positions[index])
        played, drew, _ = "".join(hole.moves[index:]).partition(Move.DRAW)
        if index == len(hole.moves) or (not drew and hole.position.playable_columns()):
            return None
        if not is_mistake(_tidy(advice.choices[hole.moves[index]] - advice.expected), advice.exact):
            return None
        key = Sight.of(position), played
        if key not in self._contrasts:
            self._contrasts[key] = contrast(position, played, advice.run, self._explainer)
        return self._contrasts[key]

    def _forget_all_but(self, positions: set[Position]) -> None:
        """Undo leads to new positions without end, so those left behind go once they are many."""
        if len(self._advice) + len(self._contrasts) > _MOST_NOTES:
            sights = set(map(Sight.of, positions))
            self._advice = {s: advice for s, advice in self._advice.items() if s in sights}
            self._contrasts = {}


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
