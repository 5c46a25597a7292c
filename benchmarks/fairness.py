"""200 honest players, alone and then beside each of the clients in `hogs.py`."""

import argparse
import asyncio
import random
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil

import hogs
from crowd import run
from players import Page, percentile
from support.servers import Server

PLAYERS, HINT_SHARE = 200, 1 / 10
TIMES_AS_SLOW, MEMORY_MIB, STOP_SECONDS = 3, 700, 2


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
    delays, chance = {"move": [], "hint": [], "other": [], "refused": []}, random.Random(1)
    pages = [Page(delays, chance, HINT_SHARE) for _ in range(PLAYERS)]
    with Server() as server:
        for number, page in enumerate(pages):
            await page.open(server, f"127.0.1.{number + 1}")
            await page.resume()
        for type in ("advise", "best"):  # The workers start.
            await pages[0].ask("other", type=type)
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
    return percentile(delays["move"], 99), percentile(delays["hint"], 99), refused, peak, stop


async def compare(names, seconds):
    print(f"{'':<20}{'99th percentile (ms)':^30}")
    print(f"{'':<20}{'move':>9}{'':6}{'hint':>9}{'':6}{'refused':>9}{'MiB':>7}{'SIGTERM (s)':>13}")
    alone = None
    for name in (None, *names):
        move, hint, refused, memory, stop = figures = await measure(name, seconds)
        alone = alone or figures
        print(
            f"{name or 'nobody else':<20}{move:>9.1f}{move / alone[0]:>5.1f}×{hint:>9.1f}"
            f"{hint / alone[1]:>5.1f}×{refused:>9}{memory:>7.0f}{stop:>13.2f}",
            flush=True,
        )
    times = f"{TIMES_AS_SLOW:>14}×"
    print(f"{'target':<20}{times}{times}{0:>9}{MEMORY_MIB:>7}{STOP_SECONDS:>13}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=20, help="beside each")
    parser.add_argument("--hog", action="append", choices=hogs.HOGS, help="only this one")
    options = parser.parse_args()
    run(compare(options.hog or hogs.HOGS, options.seconds))
