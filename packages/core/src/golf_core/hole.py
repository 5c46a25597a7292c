"""One hole and its history: the moves that stand, those that can be redone, and the help taken."""

from msgspec import Struct
from msgspec.structs import replace

from golf_core.board import Board
from golf_core.errors import Illegal, IllegalMove
from golf_core.events import MAX_EVENTS, Hinted
from golf_core.position import Move, Position
from golf_core.rules import Rule


class Hole(Struct, frozen=True):
    """A hole has at most 51 standing moves, so every step here has a bounded cost."""

    deal: int | None
    board: Board
    positions: tuple[Position, ...]  # positions[i] is the one after i standing moves
    moves: tuple[Move, ...] = ()
    undone: tuple[Move, ...] = ()  # the next to redo comes first
    undos: int = 0
    hints: int = 0
    hint: Hinted | None = None  # the one on show, until a card moves
    latest_finish: int | None = None  # its strokes
    # The hole as it stood at those moments. Records keep them through an undo or a restart.
    first_finish: "Hole | None" = None
    best_finish: "Hole | None" = None
    record_run: int = 0  # the longest in any finish
    # Help has told something of the stock's order. Taking back a play shows nothing new.
    peeked: bool = False
    hinted: tuple[int, ...] = ()  # the indices of the moves, standing or undone, that a hint chose

    @classmethod
    def opening(cls, deal: int | None, board: Board, rule: Rule) -> "Hole":
        return cls(deal, board, (Position.opening(board, rule),))

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def finished(self) -> bool:
        return self.position.finished

    @property
    def run(self) -> int:
        """Cards played since the last draw."""
        return self._runs()[-1]

    @property
    def longest_run(self) -> int:
        return max(self._runs())

    def _runs(self) -> list[int]:
        return [len(run) for run in "".join(self.moves).split(Move.DRAW)]

    def after(self, move: Move) -> "Hole":
        hinted = tuple(index for index in self.hinted if index < len(self.moves))
        if self.hint and self.hint.move == move:
            hinted += (len(self.moves),)
        hole = self if hinted == self.hinted else replace(self, hinted=hinted)
        return hole._advanced(move, undone=())

    def after_redo(self) -> "Hole":
        if not self.undone:
            raise IllegalMove(Illegal.NOTHING_TO_REDO)
        return self._advanced(self.undone[0], undone=self.undone[1:])

    def after_undo(self) -> "Hole":
        return self._rewound(len(self.moves) - 1)

    def after_restart(self) -> "Hole":
        return self._rewound(0)

    def after_hint(self, hint: Hinted) -> "Hole":
        if self.finished:
            raise IllegalMove(Illegal.HOLE_FINISHED)
        if hint.move is not None:
            self.position.after(hint.move)  # raises if the move is illegal
        return replace(self, hints=self.hints + 1, hint=hint, peeked=True)

    def after_count(self, undos: int, hints: int) -> "Hole":
        if self.undos + undos + self.hints + hints > MAX_EVENTS:
            raise IllegalMove(Illegal.TOO_MANY_EVENTS, limit=MAX_EVENTS)
        peeked = self.peeked or bool(undos or hints)
        return replace(self, undos=self.undos + undos, hints=self.hints + hints, peeked=peeked)

    def _advanced(self, move: Move, undone: tuple[Move, ...]) -> "Hole":
        position = self.position.after(move)
        positions, moves = (*self.positions, position), (*self.moves, move)
        hole = replace(self, positions=positions, moves=moves, undone=undone, hint=None)
        return hole._with_finish_noted() if position.finished else hole

    def _with_finish_noted(self) -> "Hole":
        finish, strokes = replace(self, first_finish=None, best_finish=None), self.position.strokes
        best = self.best_finish
        return replace(
            self,
            latest_finish=strokes,
            first_finish=self.first_finish or finish,
            best_finish=best if best and best.position.strokes <= strokes else finish,
            record_run=max(self.record_run, self.longest_run),
        )

    def _rewound(self, kept: int) -> "Hole":
        if not self.moves:
            raise IllegalMove(Illegal.NOTHING_TO_UNDO)
        return replace(
            self,
            positions=self.positions[: kept + 1],
            moves=self.moves[:kept],
            undone=self.moves[kept:] + self.undone,
            undos=self.undos + 1,
            hint=None,
            peeked=self.peeked or Move.DRAW in self.moves[kept:],
        )


def spark_size(run: int) -> int:
    """0 for a run under 3, then one size more at 3, 5, 7 and so on."""
    return max(0, (run - 1) // 2)
