"""One connection, with the limits that hold on every connection."""

import asyncio
import time
from collections.abc import AsyncIterator, Coroutine
from http import HTTPStatus
from typing import Any, TypeVar
from weakref import WeakSet

import msgspec
from websockets import Request, State
from websockets.asyncio.server import ServerConnection, broadcast
from websockets.protocol import Event

from golf_live import Close
from golf_server import forwarding
from golf_server.budgets import Account, Turns
from golf_server.connection_limits import ConnectionLimits
from golf_server.metrics import Metrics
from golf_server.rate import Rate
from golf_server.settings import ServerSettings

_Answer = TypeVar("_Answer")

_REFUSAL_SECONDS = 2
_MAX_REASON_BYTES = 123
_PARSED_AT_ONCE = 4096
_TOO_FAST = "too many messages a second"


class Peer(ServerConnection):
    """`client` is the visitor's address, and `site_address` is ours, for links."""

    def __init__(
        self,
        *args: Any,
        settings: ServerSettings,
        metrics: Metrics,
        limits: ConnectionLimits,
        turns: Turns,
        everyone: "WeakSet[Peer]",
        **options: Any,
    ) -> None:
        super().__init__(*args, **options)
        self._settings, self._metrics, self._limits = settings, metrics, limits
        self._turns, self._everyone, self.account = turns, everyone, Account()
        self.client = self.site_address = self.path = self.query = ""
        # Pings and fragments are not messages, but they too cost time.
        self._frames = Rate(2 * settings.messages_per_second + 20)
        self._counted_as: str | None = None
        self._turned_away: HTTPStatus | None = None

    def admit(self, request: Request) -> HTTPStatus | None:
        """Learn who is asking. Returns the refusal, if there are too many connections."""
        sender, headers, settings = self.client, request.headers, self._settings
        self.path = request.path.partition("?")[0]
        self.query = request.path.removeprefix(self.path)  # with its question mark
        self.client = forwarding.client_of(sender, headers, settings)
        self.account = Account(forwarding.household_of(self.client))
        self._asked_address = forwarding.asked_address(sender, headers, settings)
        self.site_address = settings.public_url or self._asked_address or "http://localhost"
        if self.client != sender and self._turned_away is None and self.state is not State.CLOSED:
            self._limits.leave(self._counted_as)
            self._enter(self.client)
        return self._turned_away

    def comes_from_own_page(self, request: Request) -> bool:
        return forwarding.is_own_origin(request.headers, self._asked_address, self.site_address)

    def is_page_of(self, site: str) -> bool:
        """Whether the browser says that a page of that site's origin opened this socket."""
        origins = self.request.headers.get_all("Origin") if self.request else []
        return site.startswith(tuple(f"{each}/" for each in origins if each.startswith("http")))

    async def messages(self) -> AsyncIterator[bytes | str]:
        """Each comes in a turn of its own. Ends, with a refusal, if they come too fast."""
        rate = Rate(self._settings.messages_per_second)
        while True:
            message = await self.recv()
            if not rate.allow():
                await self.refuse(Close.TOO_FAST, _TOO_FAST)
                return
            await self.pause()
            yield message

    async def pause(self) -> None:
        """Await this before work, and between its steps, so that it is done in fair turns."""
        await self._turns.take(self.account)

    async def unless_gone(self, work: Coroutine[object, object, _Answer]) -> _Answer:
        """Cancels the work and raises `ConnectionClosed` if the client leaves first."""
        task = asyncio.create_task(work)
        try:
            either: list[asyncio.Future[Any]] = [task, self.connection_lost_waiter]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        finally:
            unfinished = task.cancel()
        if unfinished:
            raise self.protocol.close_exc
        await self.pause()
        return task.result()

    def tell(self, message: object) -> None:
        """Send as JSON text, without waiting."""
        broadcast([self], msgspec.json.encode(message), text=True)

    async def refuse(self, code: Close, reason: str) -> None:
        self.dismiss(code, reason)
        await self.wait_closed()

    def dismiss(self, code: Close, reason: str) -> None:
        """Close without reading any more of what it sends."""
        if self.state is State.OPEN:
            self._metrics.refused(code.name.lower(), client=self.client)
            self.protocol.fail(code, reason.encode()[:_MAX_REASON_BYTES].decode(errors="ignore"))
            self.send_data()
            self.transport.resume_reading()
            self.loop.call_later(self.close_timeout or 0, self.transport.abort)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """Counting starts here, so that connections which never speak count too."""
        super().connection_made(transport)
        self._everyone.add(self)
        self.client = (self.remote_address or ["unknown"])[0]
        self._enter(None if forwarding.is_trusted(self.client, self._settings) else self.client)

    def data_received(self, data: bytes) -> None:
        """A little at a time, so that a flood of tiny frames is refused before it is parsed."""
        began = time.perf_counter()
        for first in range(0, len(data), _PARSED_AT_ONCE):
            super().data_received(data[first : first + _PARSED_AT_ONCE])
        if self.account.address:
            self._turns.charge(self.account, time.perf_counter() - began)

    def process_event(self, event: Event) -> None:
        super().process_event(event)
        if not self._frames.allow():
            self.dismiss(Close.TOO_FAST, _TOO_FAST)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._turned_away:
            self._limits.end_refusal()
        else:
            self._limits.leave(self._counted_as)
        if (close := self.protocol.close_sent) and close.code == Close.TOO_BIG:
            self._metrics.refused("too_big", client=self.client)

    def pause_writing(self) -> None:
        """The transport calls this past `max_backlog_bytes`, and would go on buffering."""
        super().pause_writing()
        if self.state is not State.CONNECTING:
            self._metrics.refused("too_slow", client=self.client)
            self.transport.abort()

    def _enter(self, address: str | None) -> None:
        self._counted_as, self._turned_away = address, self._limits.enter(address)
        if self._turned_away:
            full = self._turned_away is HTTPStatus.SERVICE_UNAVAILABLE
            self._metrics.refused("connections" if full else "address", client=self.client)
            self.loop.call_later(
                _REFUSAL_SECONDS * self._limits.begin_refusal(), self.transport.abort
            )
