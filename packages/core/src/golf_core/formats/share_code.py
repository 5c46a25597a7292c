"""What a share code holds: the course, then each hole's standing moves and its counts."""

from collections.abc import Sequence
from datetime import date
from hashlib import sha256
from typing import TypeVar

from golf_core.board import COLUMNS, ROWS, Board
from golf_core.cards import DECK
from golf_core.course import Course
from golf_core.deals import daily_candidates
from golf_core.errors import BadInput, GolfError, Malformed
from golf_core.events import Counted
from golf_core.formats.code_finder import first_code
from golf_core.formats.code_text import Bits, bits_of, spell
from golf_core.formats.decoding import decode_text
from golf_core.game import Game
from golf_core.hole import Hole
from golf_core.position import Move
from golf_core.rules import Rule
from golf_core.state import State

# The order of these tables and the widths in bits are the format: never change them.
_DEAL, _DAILY, _ROUND, _BOARD = range(4)
_RULES = (Rule.KING_STOP, Rule.STANDARD, Rule.WRAP)
_MOVES = "1234567d"
_KIND = _RULE = 2
_NUMBER, _DATE, _TRY, _CARD = 31, 22, 7, 6
_HOLES, _MOVE_COUNT, _MOVE, _PRESSES = 4, 6, 3, 18

_Item = TypeVar("_Item")


def share_code(state: State) -> str:
    return _code(state.course, state.holes, state.start.practice)


def hole_code(state: State) -> str:
    """The current hole alone, as a single game, which gives nothing away about its round."""
    return _code(state.course.hole(len(state.sealed)), [state.hole], state.start.practice)


def read_code(content: bytes | str) -> Game:
    """The game of the share code in a message or link. Raises `BadInput`."""
    code, _ = first_code(decode_text(content))
    bits = bits_of(code)
    id = sha256(bits.digits.encode()).hexdigest()[:32]
    try:
        practice = bool(bits.read(1))
        game = Game.start(_read_course(bits), id=id, practice=practice)
        for index in range(bits.read(_HOLES) + 1):
            if index > 0:
                game.next_hole()
            _read_hole(bits, game)
    except GolfError as error:
        raise error.at() from None
    bits.check_used_up()
    return game


def _code(course: Course, holes: Sequence[Hole], practice: bool) -> str:
    bits = Bits()
    bits.write(practice, 1)
    _write_course(bits, course)
    bits.write(len(holes) - 1, _HOLES)
    for hole in holes:
        _write_hole(bits, hole)
    return spell(bits)


def _write_course(bits: Bits, course: Course) -> None:
    bits.write(_RULES.index(course.rule), _RULE)
    if course.round is not None:
        bits.write(_ROUND, _KIND)
        bits.write(course.round, _NUMBER)
    elif course.daily is not None:
        bits.write(_DAILY, _KIND)
        bits.write(course.daily.toordinal(), _DATE)
        bits.write(daily_candidates(course.daily).index(course.deal), _TRY)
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
        return Course.of_daily(day, _pick(daily_candidates(day), bits.read(_TRY)))
    if kind == _DEAL:
        return Course.of_deal(bits.read(_NUMBER), rule)
    cards = tuple(_pick(DECK, bits.read(_CARD)) for _ in DECK)
    face_up = COLUMNS * ROWS
    columns = tuple(cards[i : i + ROWS] for i in range(0, face_up, ROWS))
    return Course.of_board(Board(columns, cards[face_up], cards[face_up + 1 :]), rule)


def _write_hole(bits: Bits, hole: Hole) -> None:
    for presses in (hole.undos, hole.hints):
        bits.write(presses > 0, 1)
        if presses:
            bits.write(presses, _PRESSES)
    bits.write(len(hole.moves), _MOVE_COUNT)
    for move in hole.moves:
        bits.write(_MOVES.index(move), _MOVE)


def _read_hole(bits: Bits, game: Game) -> None:
    undos, hints = (bits.read(_PRESSES) if bits.read(1) else 0 for _ in range(2))
    if undos or hints:
        game.append(Counted(seq=game.state.seq + 1, undos=undos, hints=hints))
    for _ in range(bits.read(_MOVE_COUNT)):
        game.move(Move(_MOVES[bits.read(_MOVE)]))


def _pick(table: Sequence[_Item], index: int) -> _Item:
    if index >= len(table):
        raise BadInput(Malformed.CODE_DAMAGED)
    return table[index]
