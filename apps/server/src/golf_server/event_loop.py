"""The server's event loop. On Windows, asyncio's own stops listening at the first failed accept."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

_Accepted = TypeVar("_Accepted")

_PAUSE_SECONDS = 0.01  # A lack of handles fails every accept, for a while.
_CALLER_LEFT = (59, 64, 1236, 10053, 10054, 10057)  # Windows's numbers for a broken connection


async def keep_accepting(
    listener: socket.socket, accept: Callable[[socket.socket], Awaitable[_Accepted]]
) -> _Accepted:
    """The next connection that lasts long enough to be accepted."""
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(0 if _has_caller_left(error) else _PAUSE_SECONDS)


def _has_caller_left(error: BaseException | None) -> bool:
    return getattr(error, "winerror", None) in _CALLER_LEFT


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(keep_accepting(listener, super().accept))

    def new_event_loop() -> asyncio.AbstractEventLoop:
        # The selector loop has no such fault, but holds only 512 sockets here.
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_log_unless_caller_left)
        return loop

    def _log_unless_caller_left(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if not _has_caller_left(context.get("exception")):
            loop.default_exception_handler(context)

else:
    new_event_loop = asyncio.new_event_loop
