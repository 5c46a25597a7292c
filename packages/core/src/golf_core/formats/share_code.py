"""What a share code holds: the course, then each hole's standing moves and its counts."""

from collections.abc import Sequence
from datetime import date
from hashlib import sha256
from typing import TypeVar

from msgspec import Struct

from golf_core.board import COLUMNS, ROWS, Board
from golf_core.cards import DECK
from golf_core.course import Course
from golf_core.deals import daily_candidate, daily_try
from golf_core.errors import BadInput, GolfError, Illegal, Malformed
from golf_core.events import MAX_EVENTS, Counted
from golf_core.formats.code_finder import first_code
from golf_core.formats.code_text import Bits, bits_of, is_code, spell
from golf_core.formats.decoding import decode_text
from golf_core.game import Game
from golf_core.hole import Hole
from golf_core.position import Move, Position
from golf_core.rules import Rule
from golf_core.state import State

# The order of these tables and the widths in bits are the format: never change them.
_DEAL, _DAILY, _ROUND, _BOARD = range(4)
_RULES = (Rule.KING_STOP, Rule.STANDARD, Rule.WRAP)
_MOVES = "1234567d"
_KIND = _RULE = 2
_NUMBER, _DATE, _TRY, _CARD = 31, 22, 7, 6
_HOLES, _MOVE_COUNT, _MOVE, _PRESSES = 4, 6, 3, 18

_FROM_OCTAL = str.maketrans("01234567", _MOVES)
_MOVE_OF = {str(move): move for move in Move}

_Item = TypeVar("_Item")


class CodedHole(Struct, frozen=True):
    moves: str = ""
    undos: int = 0
    hints: int = 0

    @classmethod
    def of(cls, hole: Hole) -> "CodedHole":
        return cls("".join(hole.moves), hole.undos, hole.hints)


class CodedGame(Struct, frozen=True):
    """All that a code holds. Its moves have not been played, so they may be illegal."""

    course: Course
    holes: tuple[CodedHole, ...] = (CodedHole(),)
    practice: bool = False

    @classmethod
    def of(cls, state: State) -> "CodedGame":
        return cls(state.course, tuple(map(CodedHole.of, state.holes)), state.start.practice)

    @classmethod
    def read(cls, code: str) -> "CodedGame":
        """Of a code in its canonical spelling. Raises `BadInput`."""
        if not is_code(code):
            raise BadInput(Malformed.CODE_CHECKSUM)
        bits = bits_of(code)
        practice, course = bool(bits.read(1)), _read_course(bits)
        holes = tuple(_read_hole(bits) for _ in range(bits.read(_HOLES) + 1))
        bits.check_used_up()
        return cls(course, holes, practice)

    @property
    def code(self) -> str:
        bits = Bits()
        bits.write(self.practice, 1)
        _write_course(bits, self.course)
        bits.write(len(self.holes) - 1, _HOLES)
        for hole in self.holes:
            _write_hole(bits, hole)
        return spell(bits)

    @property
    def helped(self) -> bool:
        return any(hole.undos or hole.hints for hole in self.holes)

    def strokes(self) -> tuple[int, ...]:
        """Of the finished holes. It is several times quicker than `game`. Raises `BadInput`."""
        if len(self.holes) > self.course.hole_count:
            raise BadInput(Illegal.NO_NEXT_HOLE)
        ends = [
            position_after(self.course.hole(index), hole.moves)
            for index, hole in enumerate(self.holes)
        ]
        if not all(end.finished for end in ends[:-1]):
            raise BadInput(Illegal.HOLE_UNFINISHED)
        if any(hole.undos + hole.hints > MAX_EVENTS for hole in self.holes):
            raise BadInput(Illegal.TOO_MANY_EVENTS, limit=MAX_EVENTS)
        return tuple(end.strokes for end in ends if end.finished)

    def game(self, id: str = "unnamed", began: date | None = None) -> Game:
        """Raises `BadInput`."""
        try:
            game = Game.start(self.course, id=id, began=began, practice=self.practice)
            for index, hole in enumerate(self.holes):
                if index > 0:
                    game.next_hole()
                if hole.undos or hole.hints:
                    game.append(Counted(seq=game.state.seq + 1, undos=hole.undos, hints=hole.hints))
                for move in hole.moves:
                    game.move(Move(move))
        except GolfError as error:
            raise error.at() from None
        return game


def position_after(course: Course, moves: str) -> Position:
    """On the course's first hole. Raises `BadInput`."""
    position = Position.opening(course.board, course.rule)
    try:
        for move in moves:
            position = position.after(_MOVE_OF[move])
    except GolfError as error:
        raise error.at() from None
    return position


def share_code(state: State) -> str:
    return CodedGame.of(state).code


def hole_code(state: State) -> str:
    """The current hole alone, as a single game, which gives nothing away about its round."""
    course = state.course.hole(len(state.sealed))
    return CodedGame(course, (CodedHole.of(state.hole),), state.start.practice).code


def read_code(content: bytes | str) -> Game:
    """The game of the share code in a message or link. Raises `BadInput`."""
    code, _ = first_code(decode_text(content))
    return CodedGame.read(code).game(sha256(bits_of(code).digits.encode()).hexdigest()[:32])


def _write_course(bits: Bits, course: Course) -> None:
    bits.write(_RULES.index(course.rule), _RULE)
    if course.round is not None:
        bits.write(_ROUND, _KIND)
        bits.write(course.round, _NUMBER)
    elif course.daily is not None:
        bits.write(_DAILY, _KIND)
        bits.write(course.daily.toordinal(), _DATE)
        bits.write(daily_try(course.daily, course.deal), _TRY)
    elif course.deal is not None:
        bits.write(_DEAL, _KIND)
        bits.write(course.deal, _NUMBER)
    else:
        bits.write(_BOARD, _KIND)
        for card in course.board.cards:
            bits.write(DECK.index(card), _CARD)


def _read_course(bits: Bits) -> Course:
    rule, kind = _pick(_RULES, bits.read(_RULE)), bits.read(_KIND)
    if kind == _ROUND:
        return Course.of_round(bits.read(_NUMBER), rule)
    if kind == _DAILY:
        ordinal = bits.read(_DATE)
        if not 1 <= ordinal <= date.max.toordinal() or rule is not Rule.STANDARD:
            raise BadInput(Malformed.CODE_DAMAGED)
        day = date.fromordinal(ordinal)
        return Course.of_daily(day, daily_candidate(day, bits.read(_TRY)))
    if kind == _DEAL:
        return Course.of_deal(bits.read(_NUMBER), rule)
    cards = tuple(_pick(DECK, bits.read(_CARD)) for _ in DECK)
    face_up = COLUMNS * ROWS
    columns = tuple(cards[i : i + ROWS] for i in range(0, face_up, ROWS))
    return Course.of_board(Board(columns, cards[face_up], cards[face_up + 1 :]), rule)


def _write_hole(bits: Bits, hole: CodedHole) -> None:
    for presses in (hole.undos, hole.hints):
        bits.write(presses > 0, 1)
        if presses:
            bits.write(presses, _PRESSES)
    bits.write(len(hole.moves), _MOVE_COUNT)
    for move in hole.moves:
        bits.write(_MOVES.index(move), _MOVE)


def _read_hole(bits: Bits) -> CodedHole:
    undos, hints = (bits.read(_PRESSES) if bits.read(1) else 0 for _ in range(2))
    count = bits.read(_MOVE_COUNT)
    # Three bits are one octal digit, so all the moves are read at once.
    moves = f"{bits.read(count * _MOVE):0{count}o}".translate(_FROM_OCTAL) if count else ""
    return CodedHole(moves, undos, hints)


def _pick(table: Sequence[_Item], index: int) -> _Item:
    if index >= len(table):
        raise BadInput(Malformed.CODE_DAMAGED)
    return table[index]
