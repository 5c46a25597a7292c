"""The caddie's --exact: it says what it will take, refuses what cannot fit, and shows progress."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from golf_cli.output import refusing, words
from golf_core import Cause, GolfError
from golf_solver import Progress, Sight, exact_memory

_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")

exact_option = click.option(
    "--exact",
    is_flag=True,
    help="Make no estimates. From the opening, that takes about a minute, and gigabytes.",
)


class MemoryTrouble(Cause):
    TOO_LITTLE_MEMORY = "this needs {needed} of memory, but only {free} is free; leave out --exact"
    OUT_OF_MEMORY = "the memory ran out; leave out --exact, or close other programs"


@contextmanager
def exact_work(sights: Sequence[Sight], outlooks: bool = False) -> Iterator[Sequence[Progress]]:
    """Gives a progress callback for each of the sights, which are worked out one at a time."""
    from golf_cli.solving.progress import shared_bar

    needed, free = max(exact_memory(s, outlooks=outlooks) for s in sights), free_memory()
    with refusing("--exact"):
        if needed > free:
            raise GolfError(MemoryTrouble.TOO_LITTLE_MEMORY, needed=_size(needed), free=_size(free))
        click.echo(words()("solve.caddie.memory", size=_size(needed)), err=True)
        try:
            with shared_bar([sight.shapes * sight.stocks for sight in sights]) as parts:
                yield parts
        except MemoryError:
            raise GolfError(MemoryTrouble.OUT_OF_MEMORY) from None


def free_memory() -> int:
    """In bytes. A container or `ulimit -v` may allow less than the machine has."""
    import psutil

    limits = [psutil.virtual_memory().available]
    if sys.platform == "linux":
        process = psutil.Process()
        used = process.memory_info()
        if (allowed := process.rlimit(psutil.RLIMIT_AS)[0]) != psutil.RLIM_INFINITY:
            limits.append(allowed - used.vms)
        for file in _CONTAINER_LIMITS:
            with suppress(OSError, ValueError):  # it is absent, or says "max"
                limits.append(int(Path(file).read_text(encoding="ascii")) - used.rss)
    return max(0, int(min(limits)))


def _size(count: int) -> str:
    return f"{count / 1e9:.1f} GB" if count >= 1e9 else f"{count / 1e6:.0f} MB"
