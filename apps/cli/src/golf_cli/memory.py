"""Turns a want of memory, in any command, into one line."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from golf_core import Cause, GolfError

# What the system's loader and Python say when a library or a thread finds no room.
_SIGNS = ("failed to map segment", "cannot map zero-fill pages", "can't start new thread")


class Shortage(Cause):
    NO_MEMORY = "the memory ran out; close other programs, or allow this one more"


@contextmanager
def naming_a_shortage() -> Iterator[None]:
    try:
        yield
    except (MemoryError, OSError, ImportError, RuntimeError) as error:
        if _is_shortage(error):
            raise GolfError(Shortage.NO_MEMORY) from None
        raise


def _is_shortage(error: BaseException) -> bool:
    """A library may wrap it in an error of its own."""
    return (
        isinstance(error, MemoryError)
        or (isinstance(error, OSError) and error.errno == errno.ENOMEM)
        or any(sign in str(error) for sign in _SIGNS)
        or (error.__context__ is not None and _is_shortage(error.__context__))
    )
