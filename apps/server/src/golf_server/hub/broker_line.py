"""A server's one connection to its broker. Commands are pipelined, and pushes come between replies.

It uses redis-py's bare connection: the pooled client costs several times as much for each move.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from redis import RedisError, ResponseError
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoScriptError, ReadOnlyError

from golf_server.hub.contract import HubDown
from golf_server.logs import note
from golf_server.rate import Rate
from golf_server.waiting import stop

_PATIENCE, _RETRY = 3, 0.25
_PUSHES = (b"message", b"subscribe", b"unsubscribe")


class BrokerLine:
    """`on_connect` runs on each new connection, before any caller that is waiting for one."""

    def __init__(
        self,
        url: str,
        on_connect: Callable[[], Awaitable[None]],
        on_message: Callable[[bytes, bytes], None],
    ) -> None:
        self._pool = ConnectionPool.from_url(url)
        # Only the third protocol lets a connection that has subscribed go on sending commands.
        self._pool.connection_kwargs.update(protocol=3, socket_timeout=None, decode_responses=False)
        self._on_connect, self._on_message = on_connect, on_message
        self._connection: AbstractConnection | None = None
        self._unanswered: deque[tuple[float, asyncio.Future[Any]]] = deque()
        self._attempt = asyncio.Event()  # set when the next attempt to connect has ended
        self._log_lines = Rate(0.1)

    async def ask(self, *command: bytes | str | int) -> Any:
        """Raises `HubDown`."""
        if self._connection is None:
            await self._attempt.wait()
        reply = asyncio.get_running_loop().create_future()
        if await self.send(*command, reply=reply) and not isinstance(await reply, Exception):
            return reply.result()
        raise HubDown

    async def send(
        self, *command: bytes | str | int, reply: asyncio.Future[Any] | None = None
    ) -> bool:
        """False if the line is down."""
        connection = self._connection
        if connection and connection.is_connected:
            if reply:
                self._unanswered.append((time.monotonic(), reply))
            with suppress(RedisError):
                await connection.send_command(*command, check_health=False)
                return True
        return False

    async def run(self) -> None:
        while True:
            connection = self._pool.make_connection()  # type: ignore[no-untyped-call]
            try:
                async with asyncio.timeout(_PATIENCE):
                    await connection.connect()
                await self._use(connection)
            except (RedisError, OSError) as error:
                self._report(error)
            finally:
                self._connection = None
                while self._unanswered:
                    self._answer(HubDown())
                self._end_attempt()
                await connection.disconnect(nowait=True)
            await asyncio.sleep(_RETRY)

    async def _use(self, connection: AbstractConnection) -> None:
        self._connection = connection
        await self._on_connect()
        self._end_attempt()
        reading = asyncio.create_task(self._read(connection))
        try:
            while not reading.done():
                await asyncio.wait([reading], timeout=1)
                if self._unanswered and self._unanswered[0][0] < time.monotonic() - _PATIENCE:
                    raise TimeoutError("it has stopped answering")
        finally:
            await stop(reading)

    async def _read(self, connection: AbstractConnection) -> None:
        while True:
            try:
                reply = await connection.read_response(push_request=True)
            except RedisError as error:
                self._report(error)
                # A new connection reloads the script, and after a failover it finds the primary.
                lasting = isinstance(error, NoScriptError | ReadOnlyError)
                if lasting or not isinstance(error, ResponseError):
                    return
                self._answer(error)
                continue
            if not (isinstance(reply, list) and reply and reply[0] in _PUSHES):
                self._answer(reply)
            elif reply[0] == b"message":
                self._on_message(reply[1], reply[2])

    def _answer(self, reply: object) -> None:
        if self._unanswered and not (waiting := self._unanswered.popleft()[1]).done():
            waiting.set_result(reply)

    def _end_attempt(self) -> None:
        self._attempt.set()
        self._attempt = asyncio.Event()

    def _report(self, error: Exception) -> None:
        if self._log_lines.allow():
            note("broker trouble", logging.WARNING, detail=str(error) or type(error).__name__)
