"""A deal's or a round's number, as people write one."""

import re

from golf_core.deals import MAX_DEAL, check_number
from golf_core.errors import BadInput, Malformed, excerpt
from golf_core.formats.typed import as_typed

_MAX_CHARACTERS = 100
# PySolFC calls deal 42 "ms42", and this game "Deal 42" or "42번 판".
_NUMBER = re.compile(
    r"(?:(?:deal|round|game|라운드|판) ?)?(?:(?:#|ms|no\.?|제) ?)?"
    r"(?P<digits>[-+]?(?:\d+(?:_\d+)*|\d{1,3}(?:[, ']\d{3})+))"
    r" ?(?:번 ?)?(?:판|라운드)?\.?"
)


def read_deal_number(text: str) -> int:
    """Raises `BadInput`."""
    typed = as_typed(text) if len(text) <= _MAX_CHARACTERS else None
    if typed == "":
        raise BadInput(Malformed.NO_NUMBER, limit=MAX_DEAL)
    written = _NUMBER.fullmatch(typed) if typed else None
    if written is None:
        raise BadInput(Malformed.NOT_A_NUMBER, text=excerpt(text.strip()), limit=MAX_DEAL)
    number = int(re.sub("[, ']", "", written["digits"]))
    check_number(number)
    return number
