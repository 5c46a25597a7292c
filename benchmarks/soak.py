"""Games, players and spectators come and go. Memory and the broker's keys must level off."""

import argparse
import asyncio
import json
import random
import time
from collections import Counter
from datetime import date
from statistics import mean

from redis import Redis as RedisClient

from crowd import Line, Table, golf_server, memory, print_table, run
from golf_live import new_secret, token_of
from support.servers import Redis

# Games are forgotten sooner than by default, so that the run sees many generations of them.
KEEP = ("--keep-idle-seconds", 15, "--keep-finished-seconds", 15)
VISITS_AT_ONCE = 150
chance, visits = random.Random(1), Counter()


async def desktop_player(servers):
    table = Table()
    await table.publish(chance.choice(servers))
    for _ in range(chance.randrange(5, 40)):
        if chance.random() < 0.3:
            await table.watch(chance.choice(servers))
        if len(table.lines) > 1 and chance.random() < 0.15:
            table.lines.pop().transport.abort()
        table.move()
        await asyncio.sleep(0.4)
    table.close()
    visits.update(games=1, views=len(table.delays))


async def browser_player(servers):
    replies, secret = asyncio.Queue(), new_secret()
    page = await Line.open(chance.choice(servers), "/ws/play", replies.put_nowait)
    friend = await Line.open(chance.choice(servers), f"/ws/watch/{token_of(secret)}")
    asks = [{"type": "go-live", "secret": secret}, {"type": "new-round", "rule": "wrap"}]
    asks += [{"type": "draw", "seq": seq} for seq in range(1, chance.randrange(3, 15))]
    for number, ask in enumerate(asks):
        page.send(json.dumps({"id": number, "today": str(date.today()), "ask": ask}).encode())
        while (reply := json.loads(await replies.get())).get("id") != number:
            pass
        assert "refusal" not in reply, reply
        await asyncio.sleep(0.4)
    page.transport.abort()
    friend.transport.abort()
    visits.update(["browser players"])


async def come_and_go(servers):
    await asyncio.sleep(chance.uniform(0, 5))
    while True:
        await chance.choice([desktop_player, desktop_player, browser_player])(servers)


async def sample(seconds, servers, broker):
    client, samples, end = RedisClient(port=broker.port), [], time.monotonic() + seconds
    while time.monotonic() < end:
        await asyncio.sleep(1)
        figures = {
            f"memory of {name} (MiB)": memory(each) / 2**20 for name, each in servers.items()
        }
        samples.append({**figures, "broker's keys": client.dbsize()})
    return samples


def means(samples):
    return {name: mean(each[name] for each in samples) for name in samples[0]}


async def main(minutes):
    with (
        Redis() as broker,
        golf_server(*KEEP, "--broker", broker.url) as one,
        golf_server(*KEEP, "--broker", broker.url) as other,
        golf_server(*KEEP) as alone,
    ):
        async with asyncio.TaskGroup() as group:
            sites = [[one, other], [one, other], [alone]] * (VISITS_AT_ONCE // 3)
            visitors = [group.create_task(come_and_go(servers)) for servers in sites]
            servers = {"server 1": one, "server 2": other, "the server alone": alone}
            samples = await sample(60 * minutes, servers, broker)
            for visitor in visitors:
                visitor.cancel()
    third = len(samples) // 3
    middle, last = means(samples[third:-third]), means(samples[-third:])
    title = (f"{minutes:g} minutes", "last third", "middle third")
    print_table(title, last, middle, dict.fromkeys(last, "ratio 1.05"))
    print(", ".join(f"{count:,} {name}" for name, count in visits.items()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    run(main(parser.parse_args().minutes))
