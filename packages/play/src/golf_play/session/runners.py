"""How a session has slow work done: in another process, in another worker, or at once."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias, TypeVar, TypeVarTuple

from golf_core import State
from golf_solver import CaddieReview
from golf_text import Language

_Arguments = TypeVarTuple("_Arguments")
_Answer = TypeVar("_Answer")
PageMaker: TypeAlias = Callable[[State, Language, Sequence[CaddieReview]], bytes]


class Runner(Protocol):
    """`job` is a module-level function. It, its arguments and its answer can be pickled."""

    async def __call__(
        self, job: Callable[[*_Arguments], _Answer], *arguments: *_Arguments
    ) -> _Answer: ...


async def at_once(job: Callable[[*_Arguments], _Answer], *arguments: *_Arguments) -> _Answer:
    return job(*arguments)
