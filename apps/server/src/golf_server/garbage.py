"""When to collect garbage in full. With thousands connected, that stops everything for 0.3 s."""

import asyncio
import gc
import sys

_GROWTH = 1.5


async def collect_on_growth() -> None:
    """Python counts the objects that survive, and steady play makes many while nothing grows."""
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, 2**31 - 1)
    gc.freeze()
    settled = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(1)
        blocks = sys.getallocatedblocks()
        if blocks > _GROWTH * settled:
            gc.collect()
            settled = sys.getallocatedblocks()
        settled = min(settled, blocks)
