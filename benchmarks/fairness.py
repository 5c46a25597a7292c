"""200 honest players, alone and then beside each of the clients in `hogs.py`."""

import argparse
import asyncio
import random
import re
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

import psutil

import hogs
from crowd import run
from players import Page, percentile
from support.servers import Server

PLAYERS, HINT_SHARE = 200, 1 / 10
TIMED = ("move", "hint", "result")


@contextmanager
def hogging(name, server):
    """Gives a way to ask whether it is still at work."""
    if name is None:
        yield lambda: True
        return
    command = [sys.executable, hogs.__file__, name, str(server.port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as hog:
        try:
            assert hog.stdout.readline(), f"{name} did not start"
            yield lambda: hog.poll() is None
        finally:
            hog.kill()


def peak_memory_mib(server):
    """The peaks of the server and of each worker, added up. Sampling would disturb the players."""
    process = psutil.Process(server.process.pid)
    family = (process, *process.children())
    statuses = "".join(Path(f"/proc/{each.pid}/status").read_text() for each in family)
    return sum(map(int, re.findall(r"VmHWM:\s+(\d+)", statuses))) / 1024


async def resumes_a_long_game(server):
    async with hogs.open_socket(server.port, "/ws/play", "127.0.7.7") as socket:
        await hogs.send_all(socket, [*hogs.pieces(hogs.LONG_LOG), hogs.request("resume")])
        return "answer" in await hogs.reply(socket)


async def play(page, first, seconds):
    for second in range(seconds):
        await asyncio.sleep(first + second - time.monotonic())
        await page.take_turn()


async def measure(name, seconds):
    delays, chance = defaultdict(list), random.Random(1)
    pages = [Page(delays, random.Random(number), HINT_SHARE) for number in range(PLAYERS)]
    with Server() as server:
        for number, page in enumerate(pages):
            await page.open(server, f"127.0.1.{number + 1}")
            await page.resume()
        await (first := Page(delays, chance)).open(server)
        await first.resume()
        for type in ("advise", "best"):  # The workers start.
            await first.ask("other", type=type)
        delays["refused"].clear()
        with hogging(name, server) as is_at_work:
            start = time.monotonic()
            await asyncio.gather(*(play(page, start + chance.random(), seconds) for page in pages))
            peak = peak_memory_mib(server)
            refused = len(delays["refused"]) + (not await resumes_a_long_game(server))
            assert is_at_work(), f"{name} was turned away, so it passed a limit"
            began = time.monotonic()
            server.process.terminate()
            assert await asyncio.to_thread(server.process.wait, 60) == 0
            stop = time.monotonic() - began
    return [percentile(delays[kind], 99) for kind in TIMED], refused, peak, stop


async def compare(names, seconds):
    headings = "".join(f"{kind:>9}{'':6}" for kind in TIMED)
    print(f"{'':<20}{'99th percentile (ms)':^45}")
    print(f"{'':<20}{headings}{'refused':>9}{'MiB':>7}{'SIGTERM (s)':>13}")
    alone = None
    for name in (None, *names):
        delays, refused, memory, stop = await measure(name, seconds)
        alone = alone or delays
        times = "".join(
            f"{ms:>9.1f}{ms / base:>5.1f}×" for ms, base in zip(delays, alone, strict=True)
        )
        print(
            f"{name or 'nobody else':<20}{times}{refused:>9}{memory:>7.0f}{stop:>13.2f}", flush=True
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=20, help="beside each")
    parser.add_argument("--hog", action="append", choices=hogs.HOGS, help="only this one")
    options = parser.parse_args()
    run(compare(options.hog or hogs.HOGS, options.seconds))
