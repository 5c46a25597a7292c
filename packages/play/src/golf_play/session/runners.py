"""How a session has slow work done: in another process, in another worker, or at once."""

from collections.abc import Callable
from typing import Protocol, TypeVar, TypeVarTuple

_Arguments = TypeVarTuple("_Arguments")
_Answer = TypeVar("_Answer")


class Runner(Protocol):
    """`job` is a module-level function. It, its arguments and its answer can be pickled."""

    async def __call__(
        self, job: Callable[[*_Arguments], _Answer], *arguments: *_Arguments
    ) -> _Answer: ...


async def at_once(job: Callable[[*_Arguments], _Answer], *arguments: *_Arguments) -> _Answer:
    return job(*arguments)
