"""A TARGET is a deal number, a range of them, or a board file."""

import re
from collections.abc import Iterator

from msgspec import Struct

from golf_cli.options import read_input
from golf_core import (
    MAX_DEAL,
    BadInput,
    Board,
    Cause,
    GolfError,
    Malformed,
    deal_board,
    read_board,
)

_DEALS = re.compile(r"\s*(\d{1,99})\s*(?:[-–~]\s*(\d{1,99})\s*)?")


class TargetTrouble(Cause):
    RANGE_BACKWARDS = "a range goes from low to high, such as {low}-{high}"


class Puzzle(Struct, frozen=True):
    target: str
    deal: int | None
    board: Board


class Refusal(Struct, frozen=True):
    target: str
    error: GolfError


def puzzles(targets: tuple[str, ...]) -> Iterator[Puzzle | Refusal]:
    """One at a time, since a range may hold two thousand million."""
    for target in targets:
        try:
            deals = _deals(target)
            if deals is None:
                yield Puzzle(target, None, read_board(read_input(target)))
            else:
                yield from (Puzzle(target, deal, deal_board(deal)) for deal in deals)
        except GolfError as error:
            yield Refusal(target, error)


def extent(target: str) -> tuple[int, str]:
    """How many things `puzzles` gives for a target, and the longest name among them."""
    try:
        deals = _deals(target)
    except GolfError:
        return 1, ""
    return (1, target) if deals is None else (len(deals), str(deals[-1]))


def _deals(target: str) -> range | None:
    """None for a file."""
    numbers = _DEALS.fullmatch(target)
    if numbers is None:
        return None
    first, last = int(numbers[1]), int(numbers[2] or numbers[1])
    for number in (first, last):
        if not 1 <= number <= MAX_DEAL:
            raise BadInput(Malformed.NUMBER_RANGE, number=number, limit=MAX_DEAL)
    if first > last:
        raise BadInput(TargetTrouble.RANGE_BACKWARDS, low=last, high=first)
    return range(first, last + 1)
