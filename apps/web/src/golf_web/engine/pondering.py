"""A job's way to the caddie's worker and back. Both ends run the same build, so they use pickle."""

import pickle
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from inspect import signature

from golf_core import Cause
from golf_play.jobs import Job


class CaddieTrouble(Cause):
    CADDIE_NOT_FETCHED = "the caddie needs the network the first time; try again once you have it"
    CADDIE_STOPPED = "the caddie could not finish its work in this browser"


def outcome_of(pickled: bytes, progress: Callable[[float], object]) -> bytes:
    """In the caddie's worker. A job that takes `progress` is given it."""
    job: Job[object] = pickle.loads(pickled)
    if "progress" in signature(job.function).parameters:
        job = replace(job, function=partial(job.function, progress=progress))
    progress(0)
    return pickle.dumps(job.outcome())
