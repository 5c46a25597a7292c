"""The browser game: the weight of its first load, and 500 players beside a bare echo server."""

import argparse
import asyncio
import json
import random
import subprocess
import sys
import time
from collections import defaultdict
from datetime import date
from itertools import count

from playwright.sync_api import sync_playwright
from websockets.asyncio.server import serve

from crowd import Line, allow_many_files, cpu_seconds, golf_server, memory, print_table, run
from golf_core import Course, Game, encode_event
from support.browser import PHONE, launch
from support.servers import Process

PLAYERS, HINT_SHARE = 500, 1 / 50
BINARY = 0x82


def first_load(server):
    """What an empty cache fetches until today's deal is on the table, headers included."""
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(**PHONE)
        fetched, frames = [], []
        page.on("requestfinished", fetched.append)
        page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
        page.goto(server.url)
        page.tap(".daily")
        page.wait_for_selector("[data-settled=true]")
        sizes = [request.sizes() for request in fetched]
        wire = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
        wire += sum(len(frame.encode()) for frame in frames)
        return {"on the wire (KB)": wire / 1000, "requests": len(fetched)}


class Page:
    """Asks what the real page asks, and notes how long each kind of request took."""

    def __init__(self, delays, chance, hint_share=HINT_SHARE):
        self._delays, self._chance, self._hint_share = delays, chance, hint_share
        self._ids, self._waiting, self._pending = count(), {}, []

    async def open(self, server, address="127.0.0.1"):
        self.line = await Line.open(server, "/ws/play", self._hear, address)

    async def ask(self, kind, **ask):
        """It waits only for the first reply, which is when a page shows something."""
        id, began = self._send(ask), time.perf_counter()
        self._waiting[id] = asyncio.get_running_loop().create_future()
        reply = await self._waiting[id]
        self._delays[kind if "answer" in reply else "refused"].append(time.perf_counter() - began)
        self._pending += [id] if reply.get("more") else []
        return reply.get("answer")

    def _send(self, ask):
        id = next(self._ids)
        self.line.send(json.dumps({"id": id, "today": str(date.today()), "ask": ask}).encode())
        return id

    async def resume(self):
        """Somewhere in mid-hole, so that the players do not all finish together."""
        game = Game.start(Course.of_deal(self._chance.randrange(1, 10**6)))
        for _ in range(self._chance.randrange(44)):
            if moves := game.state.position.legal_moves():
                game.move(moves[0])
        await self.ask("other", type="journal")
        self.line.send(b"\n".join(map(encode_event, game.events)), BINARY)
        self._view = (await self.ask("other", type="resume"))["view"]
        self._seq = game.state.seq

    async def take_turn(self):
        view = self._view
        if view["hole_finished"] and not self._pending:
            await self._see_result()
        elif view["hole_finished"]:
            while self._pending:
                self._send({"type": "cancel", "request": self._pending.pop()})
            deal = {"rule": "standard", "number": self._chance.randrange(1, 10**6)}
            self._view = (await self.ask("other", type="new-deal", **deal))["view"]
            self._seq = 0
        elif self._chance.random() < self._hint_share:
            if hint := await self.ask("hint", type="advise"):
                await self._intend(type="hint", move=hint["move"], best=hint["best"])
        elif view["playable"]:
            await self._intend(type="play", card=view["columns"][view["playable"][0]][-1])
        else:
            await self._intend(type="draw")

    async def _see_result(self):
        """The sheet, and the best possible score, for which it takes a worker."""
        began = time.perf_counter()
        await self.ask("other", type="show-result")
        await self.ask("other", type="best")
        self._delays["result"].append(time.perf_counter() - began)

    async def _intend(self, **event):
        self._seq += 1
        self._view = (await self.ask("move", seq=self._seq, **event))["view"]

    def _hear(self, text):
        if waiting := self._waiting.pop((reply := json.loads(text)).get("id"), None):
            waiting.set_result(reply)


class EchoPage(Page):
    async def resume(self):
        pass

    async def take_turn(self):
        await self.ask("move", type="draw", seq=1)


async def crowd_at(server, kind, seconds):
    delays, chance = defaultdict(list), random.Random(1)
    pages = [kind(delays, chance) for _ in range(PLAYERS)]
    for page in pages:
        await page.open(server)
        await page.resume()
    start, spent = time.monotonic(), cpu_seconds(server)

    async def play(page, first):
        for second in range(seconds):
            await asyncio.sleep(first + second - time.monotonic())
            await page.take_turn()

    await asyncio.gather(*(play(page, start + chance.random()) for page in pages))
    figures = {
        "moves answered": len(delays["move"]),
        "requests refused": len(delays["refused"]),
        "a move, median (ms)": percentile(delays["move"], 50),
        "a move, 99th percentile (ms)": percentile(delays["move"], 99),
        "server's CPU, no solver (% of a core)": 100 * (cpu_seconds(server) - spent) / seconds,
        "server's memory, no solver (MiB)": memory(server) / 2**20,
    }
    if delays["hint"]:
        figures["a hint, median (ms)"] = percentile(delays["hint"], 50)
        figures["a hint, 99th percentile (ms)"] = percentile(delays["hint"], 99)
    for page in pages:
        page.line.transport.abort()
    return figures


def percentile(delays, rank):
    return 1e3 * sorted(delays)[len(delays) * rank // 100]


class BareEcho(Process):
    def start(self):
        self._run([sys.executable, __file__, "--echo"], stdout=subprocess.PIPE)
        self.port = int(self.process.stdout.readline())


async def echo():
    async def handle(connection):
        async for frame in connection:
            # About as long as a real answer.
            await connection.send(json.dumps({"id": json.loads(frame)["id"], "answer": "x" * 800}))

    async with serve(handle, "127.0.0.1", 0, compression=None) as server:
        print(server.sockets[0].getsockname()[1], flush=True)
        await server.serve_forever()


async def compare(server, seconds):
    ours = await crowd_at(server, Page, seconds)
    with BareEcho() as bare_server:
        bare = await crowd_at(bare_server, EchoPage, seconds)
    title = (f"{PLAYERS} players, a move a second", "golf serve", "bare echo")
    print_table(title, ours, bare, {"a move, 99th percentile (ms)": "50", "requests refused": "0"})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=30, help="of steady play")
    parser.add_argument("--echo", action="store_true", help="be the baseline server")
    options = parser.parse_args()
    if options.echo:
        run(echo())
    else:
        allow_many_files()
        with golf_server() as server:
            weight = first_load(server)
            print_table(("First load", "golf serve", ""), weight, {}, {"on the wire (KB)": "150"})
            run(compare(server, options.seconds))
