"""The progress bar. Rich is slow to import, so import this only to show one."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from time import monotonic
from typing import TypeVar

from rich.console import Console
from rich.control import Control
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    ProgressColumn,
    TaskProgressColumn,
    TimeRemainingColumn,
)
from rich.segment import ControlType

_WIPE_LINE = Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2))
_SECONDS_A_FRAME = 0.1

_Item = TypeVar("_Item")


def with_progress_bar(items: Iterable[_Item], total: int) -> Generator[_Item, None, None]:
    """The bar is on standard error. It is wiped while the caller has an item to print."""
    progress = _bar(MofNCompleteColumn())
    task = progress.add_task("", total=total)
    with progress:
        for frame in _frames(items):
            progress.console.control(_WIPE_LINE)
            yield from frame
            progress.update(task, advance=len(frame), refresh=True)


@contextmanager
def shared_bar(sizes: Sequence[int]) -> Iterator[list[Callable[[float], None]]]:
    """One bar for jobs of these sizes, done in turn. Each is given a way to tell its share done."""
    progress, due = _bar(TaskProgressColumn()), 0.0
    task = progress.add_task("", total=sum(sizes))

    def show(index: int, done: float) -> None:
        nonlocal due
        if monotonic() >= due:
            progress.update(task, completed=sum(sizes[:index]) + done * sizes[index], refresh=True)
            due = monotonic() + _SECONDS_A_FRAME

    with progress:
        yield [partial(show, index) for index in range(len(sizes))]


def _bar(count: ProgressColumn) -> Progress:
    return Progress(
        *(BarColumn(), count, TimeRemainingColumn()),
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )


def _frames(items: Iterable[_Item]) -> Iterator[list[_Item]]:
    """Drawing the bar for every deal would hold up a machine with many cores."""
    frame, due = [], monotonic()
    for item in items:
        frame.append(item)
        if monotonic() >= due:
            yield frame
            frame, due = [], monotonic() + _SECONDS_A_FRAME
    yield frame
