"""Where the cards lie, and the moves that the rule allows from there. It has no history."""

from enum import StrEnum

from msgspec import Struct

from golf_core.board import Board
from golf_core.cards import Card, rank_of
from golf_core.errors import Illegal, IllegalMove
from golf_core.rules import Rule


class Move(StrEnum):
    """A play or a draw, spelt as on the command line."""

    COLUMN_1 = "1"
    COLUMN_2 = "2"
    COLUMN_3 = "3"
    COLUMN_4 = "4"
    COLUMN_5 = "5"
    COLUMN_6 = "6"
    COLUMN_7 = "7"
    DRAW = "d"

    @staticmethod
    def of_column(column: int) -> "Move":
        """The play from a column, counted from 0."""
        return _PLAYS[column]

    @property
    def column(self) -> int | None:
        """The column played, counted from 0; None for a draw."""
        return _COLUMNS.get(self)


_PLAYS = tuple(Move)[:-1]
_COLUMNS = {move: column for column, move in enumerate(_PLAYS)}


class Position(Struct, frozen=True):
    """Columns and the waste end with their top card. The stock is in drawing order."""

    rule: Rule
    columns: tuple[tuple[Card, ...], ...]
    waste: tuple[Card, ...]
    stock: tuple[Card, ...]

    @classmethod
    def opening(cls, board: Board, rule: Rule = Rule.STANDARD) -> "Position":
        return cls(Rule(rule), board.columns, (board.waste,), board.stock)

    @property
    def top(self) -> Card:
        return self.waste[-1]

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.columns))

    @property
    def cleared(self) -> bool:
        return not any(self.columns)

    @property
    def finished(self) -> bool:
        return self.cleared or not (self.stock or self.playable_columns())

    @property
    def strokes(self) -> int:
        """The score if the hole ended here."""
        return self.cards_left or -len(self.stock)

    def playable_columns(self) -> tuple[int, ...]:
        ranks = self.rule.goes_on[rank_of(self.top)]
        return tuple(
            i for i, cards in enumerate(self.columns) if cards and rank_of(cards[-1]) in ranks
        )

    def legal_moves(self) -> tuple[Move, ...]:
        plays = tuple(map(Move.of_column, self.playable_columns()))
        return (*plays, Move.DRAW) if self.stock and not self.cleared else plays

    def exposed(self, column: int) -> Card:
        if not self.columns[column]:
            raise IllegalMove(Illegal.EMPTY_COLUMN, column=column + 1)
        return self.columns[column][-1]

    def move_of(self, card: Card) -> Move:
        """The move that plays this card, if it is exposed."""
        for move, cards in zip(_PLAYS, self.columns, strict=False):
            if cards and cards[-1] == card:
                return move
        raise IllegalMove(Illegal.NOT_EXPOSED, card=card)

    def after(self, move: Move) -> "Position":
        if self.finished:
            raise IllegalMove(Illegal.HOLE_FINISHED)
        column = move.column
        return self._after_draw() if column is None else self._after_play(column)

    def _after_draw(self) -> "Position":
        if not self.stock:
            raise IllegalMove(Illegal.EMPTY_STOCK)
        return Position(self.rule, self.columns, self.waste + self.stock[:1], self.stock[1:])

    def _after_play(self, column: int) -> "Position":
        card, top = self.exposed(column), self.top
        ranks = self.rule.goes_on[rank_of(top)]
        if not ranks:
            raise IllegalMove(Illegal.KING_STOPS, waste=top)
        if rank_of(card) not in ranks:
            raise IllegalMove(Illegal.NOT_NEIGHBOURS, card=card, waste=top)
        columns = list(self.columns)
        columns[column] = columns[column][:-1]
        return Position(self.rule, tuple(columns), (*self.waste, card), self.stock)
