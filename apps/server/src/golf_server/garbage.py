"""When to collect garbage in full. With thousands connected, that stops everything for 0.3 s."""

import asyncio
import gc
import sys
import time

from golf_server.connection_limits import ConnectionLimits

_GROWTH, _LONGEST_GAP = 1.5, 600
# Python counts objects made less objects freed, so in steady play the young ones pile up. With its
# own thresholds, going through them takes up to 30 ms.
_THRESHOLDS = 100, 0, 2**31 - 1


async def collect_after_departures(limits: ConnectionLimits) -> None:
    """Closed connections leave cycles behind. Steady play leaves none, yet would set Python off."""
    gc.set_threshold(*_THRESHOLDS)
    gc.freeze()
    settled, departures, due = sys.getallocatedblocks(), 0, time.monotonic() + _LONGEST_GAP
    while True:
        await asyncio.sleep(1)
        blocks = sys.getallocatedblocks()
        is_littered = blocks > _GROWTH * settled and limits.departures - departures >= limits.inside
        if is_littered or time.monotonic() > due:
            gc.collect()
            settled, departures = sys.getallocatedblocks(), limits.departures
            due = time.monotonic() + _LONGEST_GAP
        settled = min(settled, blocks)
