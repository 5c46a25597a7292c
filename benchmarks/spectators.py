"""One server beside a bare `websockets.broadcast` relay: one big audience, then many small ones."""

import argparse
import asyncio

from crowd import (
    BareRelay,
    Table,
    arrival,
    cpu_seconds,
    golf_server,
    memory,
    print_table,
    run,
    steady_play,
)

SPECTATORS, MOVES, GAMES = 5000, 60, 1000


async def big_audience(servers):
    """The two servers take turns, so that a busy moment slows them alike."""
    tables, sizes = [Table(), Table()], [memory(server) for server in servers]
    for table, server in zip(tables, servers, strict=True):
        await table.publish(server)
    for _ in range(SPECTATORS // 50):
        await asyncio.gather(*(tables[i].watch(servers[i]) for i in (0, 1) for _ in range(50)))
    await asyncio.sleep(2)
    before = [cpu_seconds(server) for server in servers]
    for table in tables * MOVES:
        table.move()
        await arrival([table])
    for table, server, size, spent in zip(tables, servers, sizes, before, strict=True):
        yield {
            "views lost": table.due - len(table.delays),
            "CPU for a view (us)": 1e6 * (cpu_seconds(server) - spent) / table.due,
            "memory for a spectator (KiB)": (memory(server) - size) / SPECTATORS / 1024,
        }
    for table in tables:
        table.close()


async def main(seconds):
    with golf_server() as server, BareRelay() as relay:
        ours, bare = [figures async for figures in big_audience([server, relay])]
    targets = {"CPU for a view (us)": "ratio 1.3", "memory for a spectator (KiB)": "30"}
    title = (f"1 game, {SPECTATORS:,} spectators", "golf serve", "bare relay")
    print_table(title, ours, bare, {"views lost": "0", **targets})

    with golf_server() as server:
        ours = await steady_play([server], GAMES, seconds)
    with BareRelay() as relay:
        bare = await steady_play([relay], GAMES, seconds)
    title = (f"{GAMES:,} games, 5 spectators each", "golf serve", "bare relay")
    print_table(title, ours, bare, {"views lost": "0", "99th percentile (ms)": "100"})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=30, help="of steady play, up to 400")
    run(main(parser.parse_args().seconds))
