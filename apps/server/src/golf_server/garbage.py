"""When to collect garbage in full. With thousands connected, that stops everything for 0.3 s."""

import asyncio
import gc
import sys

from golf_server.connection_limits import ConnectionLimits

_GROWTH = 1.5


async def collect_after_departures(limits: ConnectionLimits) -> None:
    """Closed connections leave cycles behind. Steady play leaves none, yet would set Python off."""
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, 2**31 - 1)
    gc.freeze()
    settled, departures = sys.getallocatedblocks(), 0
    while True:
        await asyncio.sleep(1)
        blocks = sys.getallocatedblocks()
        if blocks > _GROWTH * settled and limits.departures - departures >= limits.inside:
            gc.collect()
            settled, departures = sys.getallocatedblocks(), limits.departures
        settled = min(settled, blocks)
