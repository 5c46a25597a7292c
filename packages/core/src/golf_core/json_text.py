"""Reads JSON from outside, where anything at all may be wrong with it."""

from typing import TypeVar

from msgspec import DecodeError
from msgspec.json import Decoder

from golf_core.errors import BadInput, Cause, excerpt

_Value = TypeVar("_Value")


def read_json(decoder: Decoder[_Value], cause: Cause, text: bytes | str) -> _Value:
    """Raises only `GolfError`: with `cause`, unless the value's own checks have a better one."""
    try:
        return decoder.decode(text)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise BadInput(cause, detail=excerpt(str(error), 80)) from None
