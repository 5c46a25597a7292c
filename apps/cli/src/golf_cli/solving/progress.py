"""The progress bar. Rich is slow to import, so import this only to show one."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[], None]]:
    """Gives the way to advance a bar on standard error, which is wiped at the end."""
    progress = Progress(
        *(BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        # Rich prints above the bar by taking over the output, which a file or pipe must not lose.
        redirect_stdout=sys.stdout.isatty(),
    )
    task = progress.add_task("", total=total)
    with progress:
        yield lambda: progress.advance(task)
