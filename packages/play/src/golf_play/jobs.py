"""Slow work: one scheduler for all of it, and the requests that wait for it.

A page's Python has no event loop and no thread, so a request drives its own coroutine.
"""

from collections import OrderedDict
from collections.abc import Callable, Coroutine, Generator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import Any, Generic, Protocol, TypeAlias, TypeVar, TypeVarTuple

from golf_core import GolfError

_Answer = TypeVar("_Answer", covariant=True)
_Arguments = TypeVarTuple("_Arguments")
# It is given a job's answer, or the `GolfError` with which the job failed.
Done: TypeAlias = Callable[[Any], object]
Stop: TypeAlias = Callable[[], object]

ANSWERS_KEPT, _SHORT_TEXT = 64, 4000


class Lane(StrEnum):
    """A job waits only for those in its own lane."""

    HINT = "hint"
    SOLVER = "solver"
    CADDIE = "caddie"
    READING = "reading"  # of long files


@dataclass(frozen=True)
class Job(Generic[_Answer]):
    """It can be pickled. Equal jobs have equal answers, which may be kept if they are `shared`."""

    lane: Lane
    function: Callable[..., _Answer]
    arguments: tuple[object, ...] = ()
    shared: bool = False

    def outcome(self) -> _Answer | GolfError:
        try:
            return self.function(*self.arguments)
        except GolfError as error:
            return error

    def __await__(self) -> Generator[object, Any, _Answer]:
        outcome: _Answer | GolfError = yield self
        if isinstance(outcome, GolfError):
            raise outcome
        return outcome


def job(
    lane: Lane,
    function: Callable[[*_Arguments], _Answer],
    *arguments: *_Arguments,
    shared: bool = False,
) -> Job[_Answer]:
    return Job(lane, function, arguments, shared)


def reading(
    size: int, function: Callable[[*_Arguments], _Answer], *arguments: *_Arguments
) -> Job[_Answer]:
    """Part of the reading of `size` bytes. A message does not wait behind a long file."""
    return Job(Lane.READING if size > _SHORT_TEXT else Lane.SOLVER, function, arguments)


class Workers(Protocol):
    """A front end's threads or processes. Every call back is made in the player's own thread."""

    # Whether the caddie has a process to itself, in which it can work while a hole is played.
    works_ahead: bool

    def start(self, job: Job[object], done: Done) -> Stop | None:
        """`done` is called once, whatever becomes of the worker, unless the job is stopped.

        Workers that serve other players too return the way to stop it. Otherwise it runs on, since
        it is short and its answer may be wanted yet.
        """

    def soon(self, go_on: Callable[[], object]) -> None:
        """Calls back after others have had their turn."""


class AtOnce:
    works_ahead = False

    def start(self, job: Job[object], done: Done) -> None:
        done(job.outcome())

    def soon(self, go_on: Callable[[], object]) -> None:
        go_on()


class Scheduler:
    """A lane runs one job at a time: the one asked for last, since the player is looking at it."""

    def __init__(self, workers: Workers) -> None:
        self.workers = workers
        self._answers: OrderedDict[Job[object], object] = OrderedDict()
        self._waiting: list[tuple[Job[object], Done]] = []
        self._running: dict[Lane, Job[object]] = {}
        self._stops: dict[Lane, Stop] = {}

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._running)

    def ask(self, job: Job[object], done: Done, *, background: bool = False) -> None:
        if job.shared and job in self._answers:
            self._answers.move_to_end(job)
            done(self._answers[job])
            return
        self._waiting.insert(0 if background else len(self._waiting), (job, done))
        self._start_next(job.lane)

    def forget(self, done: Done) -> None:
        self._waiting = [each for each in self._waiting if each[1] != done]
        for lane in list(self._stops):
            if all(job != self._running[lane] for job, _ in self._waiting):
                del self._running[lane]
                self._stops.pop(lane)()
                self._start_next(lane)

    def _start_next(self, lane: Lane) -> None:
        waiting = [job for job, _ in self._waiting if job.lane is lane]
        if waiting and lane not in self._running:
            job = self._running[lane] = waiting[-1]
            if stop := self.workers.start(job, partial(self._finish, job)):
                self._stops[lane] = stop

    def _finish(self, job: Job[object], outcome: object) -> None:
        del self._running[job.lane]
        self._stops.pop(job.lane, None)
        if job.shared and not isinstance(outcome, GolfError):
            self._answers[job] = outcome
            if len(self._answers) > ANSWERS_KEPT:
                self._answers.popitem(last=False)
        answered = [done for each, done in self._waiting if each == job]
        self._waiting = [each for each in self._waiting if each[0] != job]
        for done in answered:
            done(outcome)
        self._start_next(job.lane)


@dataclass(frozen=True)
class Meanwhile:
    """Await it to say what to show, should the request then have to wait."""

    view: Callable[[], object]

    def __await__(self) -> Generator[object, None, None]:
        yield self


class Pause:
    """Await it between the slices of a long fold."""

    def __await__(self) -> Generator[object, None, None]:
        yield self


class Request:
    """A command on its way. `then` hears the answer, and `meanwhile` any view that comes first."""

    def __init__(
        self,
        steps: Coroutine[object, Any, object],
        scheduler: Scheduler,
        then: Callable[[Any], object],
        refused: Callable[[GolfError], object],
        meanwhile: Callable[[Any], object] | None = None,
        *,
        background: bool = False,
    ) -> None:
        self._steps, self._scheduler, self._background = steps, scheduler, background
        self._then, self._refused, self._meanwhile = then, refused, meanwhile
        self._unshown: Meanwhile | None = None
        self._outcomes: list[object] = []
        self._stepping = self.ended = False
        self._resume(None)

    def cancel(self) -> None:
        """Nothing more is heard of it."""
        self.ended = True
        self._scheduler.forget(self._resume)

    def _resume(self, outcome: object) -> None:
        self._outcomes.append(outcome)
        # An answer that comes at once is taken by the loop below, so the stack does not grow.
        if self._stepping:
            return
        self._stepping = True
        while self._outcomes and not self.ended:
            self._step(self._outcomes.pop())
        self._stepping = False
        self._show_pending()

    def _show_pending(self) -> None:
        unshown, self._unshown = self._unshown, None
        if unshown and self._meanwhile and not self.ended:
            try:
                view = unshown.view()
            except GolfError as error:
                self.cancel()
                self._refused(error)
            else:
                self._meanwhile(view)

    def _step(self, outcome: object) -> None:
        try:
            awaited = self._steps.send(outcome)
        except StopIteration as end:
            self.ended = True
            self._then(end.value)
        except GolfError as error:
            self.ended = True
            self._refused(error)
        else:
            self._wait_for(awaited)

    def _wait_for(self, awaited: object) -> None:
        if isinstance(awaited, Job):
            self._scheduler.ask(awaited, self._resume, background=self._background)
        elif isinstance(awaited, Meanwhile):
            self._unshown = awaited
            if self._meanwhile and isinstance(self._scheduler.workers, AtOnce):
                # Nothing waits here, so a program that shows progress is told before the work.
                self._show_pending()
            self._resume(None)
        else:
            self._scheduler.workers.soon(partial(self._resume, None))
