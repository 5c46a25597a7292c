"""Deal numbers. These recipes are permanent: shared codes and dailies depend on them."""

from datetime import date
from functools import lru_cache
from hashlib import sha256

from golf_core.board import Board
from golf_core.cards import DECK
from golf_core.errors import BadInput, Malformed

MAX_DEAL = 2**31 - 1
ROUND_HOLES = 9
# Nearly half of all deals can be cleared, so no date comes near needing this many tries.
DAILY_TRIES = 128


@lru_cache(maxsize=256, typed=True)
def deal_board(deal: int) -> Board:
    """The Microsoft shuffle, which KPatience and PySolFC also use."""
    check_number(deal)
    deck, x = list(DECK), deal
    for i in range(len(deck), 1, -1):
        x = (214013 * x + 2531011) % 2**32
        j = ((x >> 16) & 0x7FFF) % i
        deck[i - 1], deck[j] = deck[j], deck[i - 1]
    return Board.dealt_from(deck[::-1])


def round_deals(number: int) -> tuple[int, ...]:
    check_number(number)
    return tuple(_number(f"golf-round:{number}:{hole}") for hole in range(1, ROUND_HOLES + 1))


def daily_candidates(day: date) -> tuple[int, ...]:
    """The daily is the first of these that can be cleared under the standard rule."""
    return tuple(daily_candidate(day, index) for index in range(DAILY_TRIES))


def daily_candidate(day: date, index: int) -> int:
    return _number(f"golf-daily:{day.isoformat()}:{index}")


def daily_try(day: date, deal: int | None) -> int:
    """Which of the date's candidates a deal is. Raises `BadInput` if it is none."""
    for index in range(DAILY_TRIES):
        if daily_candidate(day, index) == deal:
            return index
    raise BadInput(Malformed.WRONG_COURSE)


def _number(text: str) -> int:
    return int.from_bytes(sha256(text.encode()).digest()[:4], "big") % MAX_DEAL + 1


def check_number(number: int) -> None:
    if not 1 <= number <= MAX_DEAL:
        raise BadInput(Malformed.NUMBER_RANGE, number=number, limit=MAX_DEAL)
