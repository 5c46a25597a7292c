"""Board text, the format of black-hole-solver and PySol, read as people type it."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import TypeAlias

from golf_core.board import COLUMNS, ROWS, Board
from golf_core.cards import DECK, Card
from golf_core.errors import BadInput, Malformed, excerpt
from golf_core.formats.decoding import decode_text
from golf_core.formats.typed import visible

_STOCK, _WASTE = "Talon", "Foundations"
_LINES = COLUMNS + 2
# Besides separators: the marks of a code fence, of bold type, of a table and of a quoted reply.
_BETWEEN = r"\s,;:`*|>"
_LABEL = re.compile(rf"[{_BETWEEN}\"]*(?:(talon)|foundations?)\b", re.IGNORECASE)
_WORD = re.compile(rf"[^{_BETWEEN}\"]+")
# Korean keyboards offer ◆ and ◇ for diamonds. Emoji suits bring invisible marks.
_SPELLING = str.maketrans("♣♧♦♢◆◇♥♡♠♤", "CCDDDDHHSS", "\ufe0e\ufe0f")
# Far more than a board and its title need, so that a wrong file is refused at once.
_MAX_CHARACTERS = 100_000

_Lines: TypeAlias = list[tuple[int, str]]


def board_text(board: Board) -> str:
    lines = [f"{_STOCK}: {' '.join(board.stock)}", f"{_WASTE}: {board.waste}"]
    return "\n".join([*lines, *map(" ".join, board.columns)]) + "\n"


def read_board(content: bytes | str) -> Board:
    """Raises `BadInput`, naming the line or the cards at fault."""
    lines = _lines(content)
    for nine in _nine_line_stretches(lines):
        with suppress(BadInput):
            return _board(nine)
    # Something is wrong. It is looked for in the board, not in a title or a footer.
    inside = [i for i, (_, line) in enumerate(lines) if not _is_prose(line)]
    return _board(lines[inside[0] : inside[-1] + 1] if inside else [])


def _lines(content: bytes | str) -> _Lines:
    """The numbered lines that have something written on them."""
    text = decode_text(content)
    if len(text) > _MAX_CHARACTERS:
        raise BadInput(Malformed.BOARD_TOO_LONG, limit=_MAX_CHARACTERS)
    text = visible(unicodedata.normalize("NFKC", text)).translate(_SPELLING)
    return [(n, line) for n, line in enumerate(text.split("\n"), 1) if re.search(r"[^\W_]", line)]


def _nine_line_stretches(lines: _Lines) -> Iterator[_Lines]:
    """Those that leave out no pile or column. 52 different cards prove that the rest is prose."""
    certain = [i for i, (_, line) in enumerate(lines) if _is_pile_or_column(line)]
    if certain:
        for first in range(max(0, certain[-1] - _LINES + 1), certain[0] + 1):
            yield lines[first : first + _LINES]


def _is_pile_or_column(line: str) -> bool:
    labelled = _LABEL.match(line)
    words = _WORD.findall(line, labelled.end() if labelled else 0)
    whole = len(words) > 0 if labelled else len(words) == ROWS
    return whole and all(_spelt(word) in DECK for word in words)


def _is_prose(line: str) -> bool:
    words = _WORD.findall(line)
    cards = sum(_spelt(word) in DECK for word in words)
    wordy = len(words) > ROWS and len(words) - cards >= 2
    return cards == 0 or ((cards < 3 or wordy) and not _LABEL.match(line))


def _board(lines: _Lines) -> Board:
    piles: dict[str, tuple[Card, ...]] = {}
    columns: list[tuple[Card, ...]] = []
    for number, line in lines:
        try:
            _read_line(line, piles, columns)
        except BadInput as error:
            raise error.at(line=number) from None
    for label in (_STOCK, _WASTE):
        if label not in piles:
            raise BadInput(Malformed.LABEL_MISSING, label=label)
    return Board(tuple(columns), piles[_WASTE][0], piles[_STOCK])


def _read_line(
    line: str, piles: dict[str, tuple[Card, ...]], columns: list[tuple[Card, ...]]
) -> None:
    labelled = _LABEL.match(line)
    if labelled is None:
        columns.append(_cards(line))
        if len(columns) > COLUMNS:
            raise BadInput(Malformed.COLUMN_COUNT, found=len(columns))
        return
    label, cards = _STOCK if labelled[1] else _WASTE, _cards(line[labelled.end() :])
    if label in piles:
        raise BadInput(Malformed.LABEL_TWICE, label=label)
    if label == _WASTE and len(cards) != 1:
        raise BadInput(Malformed.WASTE_LENGTH, found=len(cards))
    piles[label] = cards


def _cards(line: str) -> tuple[Card, ...]:
    words = _WORD.findall(line)
    for word in words:
        if _spelt(word) not in DECK:
            raise BadInput(Malformed.NOT_A_CARD, text=excerpt(word))
    return tuple(map(_spelt, words))


def _spelt(word: str) -> str:
    card = word.strip("'").upper().replace("10", "T")
    # In Korean the suit comes first: ♠A.
    return card[::-1] if card[::-1] in DECK else card
