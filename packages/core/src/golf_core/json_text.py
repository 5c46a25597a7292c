"""Reads JSON from outside, where anything at all may be wrong with it."""

from typing import TypeVar

from msgspec import DecodeError
from msgspec.json import Decoder

from golf_core.errors import BadInput, Cause, excerpt

_Value = TypeVar("_Value")

# Each value takes memory, however short its text. The largest records file has half as many.
_MOST_VALUES = 2_000_000


def read_json(decoder: Decoder[_Value], cause: Cause, text: bytes | str) -> _Value:
    """Raises only `GolfError`: with `cause`, unless the value's own checks have a better one."""
    if len(text) > _MOST_VALUES and _values_in(text) > _MOST_VALUES:
        raise BadInput(cause, detail="too many values")
    try:
        return decoder.decode(text)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise BadInput(cause, detail=excerpt(str(error), 80)) from None


def _values_in(text: bytes | str) -> int:
    """At most."""
    return sum(map(text.count, ",[{")) if isinstance(text, str) else sum(map(text.count, b",[{"))
