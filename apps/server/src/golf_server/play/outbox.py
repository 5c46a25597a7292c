"""Sends a page's frames in order, however long they are."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from websockets import ConnectionClosed
from websockets.asyncio.server import broadcast

from golf_server.peer import Peer

_FRAGMENT = 32 * 1024
_BREATH = 0.01


class Outbox:
    def __init__(self, peer: Peer) -> None:
        self._peer = peer
        self._frames: asyncio.Queue[bytes] = asyncio.Queue()
        self._sending = asyncio.create_task(self._send())
        self.size = 0

    def put(self, frame: bytes) -> None:
        if self.size or len(frame) > _FRAGMENT or self._peer.transport.get_write_buffer_size():
            self.size += len(frame)
            self._frames.put_nowait(frame)
        else:
            broadcast([self._peer], frame, text=True)

    async def emptied(self) -> None:
        await self._frames.join()

    def close(self) -> None:
        self._sending.cancel()

    async def _send(self) -> None:
        while True:
            await self._send_one(await self._frames.get())

    async def _send_one(self, frame: bytes) -> None:
        with suppress(ConnectionClosed):
            await self._peer.send(self._fragments(frame), text=True)
        self.size -= len(frame)
        self._frames.task_done()

    async def _fragments(self, frame: bytes) -> AsyncIterator[bytes]:
        """It goes as fast as it is read; all at once, it would pass for a stalled reader."""
        transport = self._peer.transport
        for start in range(0, len(frame), _FRAGMENT):
            while transport.get_write_buffer_size() and not transport.is_closing():
                await asyncio.sleep(_BREATH)
            await self._peer.pause()
            yield frame[start : start + _FRAGMENT]
