"""Board text, the format of black-hole-solver and PySol, read as people type it."""

import re
import unicodedata

from golf_core.board import COLUMNS, Board
from golf_core.cards import DECK, Card
from golf_core.errors import BadInput, Malformed, excerpt
from golf_core.formats.decoding import decode_text

_STOCK, _WASTE = "Talon", "Foundations"
_LABEL = re.compile(r"[\s:]*(?:(talon)|foundations?)\b", re.IGNORECASE)
_WORD = re.compile(r"[^\s,;:]+")
# Korean keyboards offer ◆ and ◇ for diamonds. Emoji suits and pasted text bring invisible marks.
_SPELLING = str.maketrans("♣♧♦♢◆◇♥♡♠♤", "CCDDDDHHSS", "\ufe0e\ufe0f\u200b\u200e\u200f\u2060")
# Far more than a board and its title need, so that a wrong file is refused at once.
_MAX_CHARACTERS = 100_000


def board_text(board: Board) -> str:
    lines = [f"{_STOCK}: {' '.join(board.stock)}", f"{_WASTE}: {board.waste}"]
    return "\n".join([*lines, *map(" ".join, board.columns)]) + "\n"


def read_board(content: bytes | str) -> Board:
    """Raises `BadInput`, naming the line or the cards at fault."""
    piles: dict[str, tuple[Card, ...]] = {}
    columns: list[tuple[Card, ...]] = []
    for number, line in _board_lines(content):
        try:
            _read_line(line, piles, columns)
        except BadInput as error:
            raise error.at(line=number) from None
    for label in (_STOCK, _WASTE):
        if label not in piles:
            raise BadInput(Malformed.LABEL_MISSING, label=label)
    return Board(tuple(columns), piles[_WASTE][0], piles[_STOCK])


def _board_lines(content: bytes | str) -> list[tuple[int, str]]:
    """The numbered lines that are not blank, without any title above the board."""
    text = decode_text(content)
    if len(text) > _MAX_CHARACTERS:
        raise BadInput(Malformed.BOARD_TOO_LONG, limit=_MAX_CHARACTERS)
    text = unicodedata.normalize("NFKC", text).translate(_SPELLING)
    lines = [(n, line) for n, line in enumerate(text.split("\n"), start=1) if _WORD.search(line)]
    first = next((i for i, (_, line) in enumerate(lines) if not _is_title(line)), len(lines))
    return lines[first:]


def _is_title(line: str) -> bool:
    cards = sum(_spelt(word) in DECK for word in _WORD.findall(line))
    return cards == 0 or (cards < 3 and not _LABEL.match(line))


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
    card = word.strip("\"'").upper().replace("10", "T")
    # In Korean the suit comes first: ♠A.
    return card[::-1] if card[::-1] in DECK else card
