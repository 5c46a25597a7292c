"""The 52 cards as they lie before the first move."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from golf_core.cards import DECK, Card
from golf_core.errors import BadInput, Malformed, excerpt

COLUMNS = 7
ROWS = 5


class Board(Struct, frozen=True, forbid_unknown_fields=True):
    """Columns list the buried card first, and the stock is in drawing order."""

    columns: tuple[tuple[Card, ...], ...]
    waste: Card
    stock: tuple[Card, ...]

    def __post_init__(self) -> None:
        if len(self.columns) != COLUMNS:
            raise BadInput(Malformed.COLUMN_COUNT, found=len(self.columns))
        check_deck(self.cards)
        for number, column in enumerate(self.columns, start=1):
            if len(column) != ROWS:
                raise BadInput(Malformed.COLUMN_LENGTH, column=number, found=len(column))

    @classmethod
    def dealt_from(cls, cards: Sequence[Card]) -> "Board":
        """Five rows of seven from left to right, then the waste, then the stock."""
        face_up = COLUMNS * ROWS
        columns = tuple(tuple(cards[i:face_up:COLUMNS]) for i in range(COLUMNS))
        return cls(columns, cards[face_up], tuple(cards[face_up + 1 :]))

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card: column by column, then the waste, then the stock."""
        return (*(card for column in self.columns for card in column), self.waste, *self.stock)


def check_deck(cards: Sequence[Card]) -> None:
    """Refuse anything but one of each card, naming those that are doubled or missing."""
    counts = Counter(cards)
    for card in counts:
        if card not in DECK:
            raise BadInput(Malformed.NOT_A_CARD, text=excerpt(card))
    doubled = ", ".join(card for card in DECK if counts[card] > 1)
    missing = ", ".join(card for card in DECK if counts[card] == 0)
    if doubled and missing:
        raise BadInput(Malformed.CARD_SWAPPED, doubled=doubled, missing=missing)
    if doubled:
        raise BadInput(Malformed.CARD_DOUBLED, doubled=doubled)
    if missing:
        raise BadInput(Malformed.CARD_MISSING, missing=missing)
