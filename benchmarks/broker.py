"""Two servers and Redis beside one server alone, under the same load."""

import argparse
from contextlib import ExitStack
from statistics import median

from crowd import golf_server, print_table, run, steady_play
from support.servers import Redis

GAMES = 500


async def shared(seconds, count):
    with Redis() as broker, ExitStack() as running:
        servers = [running.enter_context(golf_server("--broker", broker.url)) for _ in range(count)]
        return await steady_play(servers, GAMES, seconds, broker)


async def alone(seconds):
    with golf_server() as server:
        return await steady_play([server], GAMES, seconds)


def summed_up(turns):
    """The median of the turns, except that every loss counts."""
    figures = {name: median(turn[name] for turn in turns) for name in turns[0]}
    return {**figures, "views lost": sum(turn["views lost"] for turn in turns)}


async def main(seconds, turns, servers):
    pairs = [(await shared(seconds, servers), await alone(seconds)) for _ in range(turns)]
    title = (f"{GAMES} games, 5 spectators each", f"{servers} + Redis", "one alone")
    targets = {"views lost": "0", "99th percentile (ms)": "ratio 2"}
    print_table(title, *map(summed_up, zip(*pairs, strict=True)), targets)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=25, help="of play in each turn, up to 400")
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--servers", type=int, default=2, help="with 5, no spectators share one")
    run(main(**vars(parser.parse_args())))
