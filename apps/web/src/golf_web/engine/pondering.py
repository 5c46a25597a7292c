"""A job's way to the caddie's worker and back. Both ends run the same build, so they use pickle."""

import pickle
from collections.abc import Callable, Generator
from inspect import signature
from typing import Any

from golf_core import Cause, GolfError


class CaddieTrouble(Cause):
    CADDIE_NOT_FETCHED = "the caddie needs the network the first time; try again once you have it"
    CADDIE_STOPPED = "the caddie could not finish its work in this browser"


class Handed:
    """Awaiting it stops the request, until the bridge sends the outcome in."""

    def __init__(self, job: Callable[..., object], *arguments: object) -> None:
        self.pickled = pickle.dumps((job, arguments))

    def __await__(self) -> Generator["Handed", bytes, Any]:
        answer, refusal = pickle.loads((yield self))
        if refusal is not None:
            raise refusal
        return answer


def refused(error: GolfError) -> bytes:
    return pickle.dumps((None, error))


def outcome_of(pickled: bytes, progress: Callable[[float], object]) -> bytes:
    """In the caddie's worker. A job that takes `progress` is given it."""
    job, arguments = pickle.loads(pickled)
    reporting = {"progress": progress} if "progress" in signature(job).parameters else {}
    progress(0)
    try:
        return pickle.dumps((job(*arguments, **reporting), None))
    except GolfError as error:
        return refused(error)
