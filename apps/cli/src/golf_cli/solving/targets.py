"""A TARGET is a deal number, a range or list of them, or a board file."""

import re
from collections.abc import Iterator
from itertools import chain

from msgspec import Struct

from golf_cli.options import read_input
from golf_core import (
    BadInput,
    Board,
    Cause,
    GolfError,
    Malformed,
    deal_board,
    read_board,
    read_deal_number,
)
from golf_core.formats.typed import as_typed
from golf_storage.files import is_file

_TO = re.compile(r"[-~]|\.{2,3}")


class TargetTrouble(Cause):
    RANGE_BACKWARDS = "a range goes from low to high, such as {low}-{high}"
    LIST_OR_THOUSANDS = "it could be one number or a list; drop the commas, or put spaces for them"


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
                yield from (Puzzle(target, deal, deal_board(deal)) for deal in chain(*deals))
        except GolfError as error:
            yield Refusal(target, error)


def extent(target: str) -> tuple[int, str]:
    """How many things `puzzles` gives for a target, and the longest name among them."""
    try:
        deals = _deals(target)
    except GolfError:
        return 1, ""
    if deals is None:
        return 1, target
    return sum(map(len, deals)), str(max(part[-1] for part in deals))


def _deals(target: str) -> list[range] | None:
    """None for a file. Only plain digits come before a file of the same name."""
    if is_file(target) and not re.fullmatch(r"[\d\s–~-]+", target):
        return None
    try:
        return [_range(part) for part in _listed(as_typed(target))]
    except BadInput as error:
        if error.cause in (Malformed.NOT_A_NUMBER, Malformed.NO_NUMBER):
            return None
        raise


def _listed(target: str) -> list[str]:
    """A comma parts a list, unless it can only mark thousands, as in 1,000."""
    numbers = [number for number in re.findall(r"[\d,]+", target) if "," in number]
    if not numbers or not all(re.fullmatch(r"\d{1,3}(,\d{3})+", number) for number in numbers):
        if re.search(r"\d,0\d\d\b", target):
            raise BadInput(TargetTrouble.LIST_OR_THOUSANDS)
        return target.removesuffix(",").split(",")
    if not any(",0" in number for number in numbers):
        raise BadInput(TargetTrouble.LIST_OR_THOUSANDS)
    return [target]


def _range(text: str) -> range:
    low, *high = _TO.split(text, maxsplit=1)
    first, last = read_deal_number(low), read_deal_number(high[0] if high else low)
    if first > last:
        raise BadInput(TargetTrouble.RANGE_BACKWARDS, low=last, high=first)
    return range(first, last + 1)
