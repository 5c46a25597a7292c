"""Sends a reply on `/ws/play`, however long it is."""

import asyncio
from collections.abc import AsyncIterator

from golf_server.peer import Peer

_FRAGMENT = 32 * 1024
_BREATH = 0.01


async def send(peer: Peer, frame: bytes) -> None:
    await peer.send(frame if len(frame) <= _FRAGMENT else _fragments(peer, frame), text=True)


async def _fragments(peer: Peer, frame: bytes) -> AsyncIterator[bytes]:
    """A long answer goes as fast as it is read; all at once, it would pass for a stalled reader."""
    for start in range(0, len(frame), _FRAGMENT):
        while peer.transport.get_write_buffer_size() and not peer.transport.is_closing():
            await asyncio.sleep(_BREATH)
        await peer.pause()
        yield frame[start : start + _FRAGMENT]
