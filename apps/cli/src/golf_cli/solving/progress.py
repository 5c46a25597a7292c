"""The progress bar. Rich is slow to import, so import this only to show one."""

from collections.abc import Generator, Iterable, Iterator
from time import monotonic
from typing import TypeVar

from rich.console import Console
from rich.control import Control
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.segment import ControlType

_WIPE_LINE = Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2))
_SECONDS_A_FRAME = 0.1

_Item = TypeVar("_Item")


def with_progress_bar(items: Iterable[_Item], total: int) -> Generator[_Item, None, None]:
    """The bar is on standard error. It is wiped while the caller has an item to print."""
    progress = Progress(
        *(BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()),
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = progress.add_task("", total=total)
    with progress:
        for frame in _frames(items):
            progress.console.control(_WIPE_LINE)
            yield from frame
            progress.update(task, advance=len(frame), refresh=True)


def _frames(items: Iterable[_Item]) -> Iterator[list[_Item]]:
    """Drawing the bar for every deal would hold up a machine with many cores."""
    frame, due = [], monotonic()
    for item in items:
        frame.append(item)
        if monotonic() >= due:
            yield frame
            frame, due = [], monotonic() + _SECONDS_A_FRAME
    yield frame
