"""Publishers and spectators by the thousand, on loopback, for the server's benchmarks.

They speak just enough WebSocket to be cheap, since they share the machine with the server.
Run as a script, this is the baseline: a bare `websockets.broadcast` relay.
"""

import asyncio
import gc
import random
import re
import resource
import struct
import subprocess
import sys
import time
from collections import defaultdict
from functools import cache, partial
from pathlib import Path

import msgspec
import psutil
from websockets.asyncio.server import broadcast, serve

from golf_core import fold, spectator_view
from golf_live import new_secret, token_of
from golf_live.messages import Begin, Events, Hello, ViewFrame

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.games import eight_under
from support.servers import Process, Server

LOG = eight_under().events
HANDSHAKE = (
    "GET {} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
TEXT, PING, PONG = 0x81, 0x89, 0x8A
SEQ = re.compile(rb'\{"type":"view","game":1,"seq":(\d+)')


class Line(asyncio.Protocol):
    def __init__(self, on_text):
        self._on_text, self._unread = on_text, b""
        self._opened = asyncio.get_running_loop().create_future()

    @classmethod
    async def open(cls, server, path, on_text=lambda text: None, address="127.0.0.1"):
        loop = asyncio.get_running_loop()
        transport, line = await loop.create_connection(
            lambda: cls(on_text), "127.0.0.1", server.port, local_addr=(address, 0)
        )
        line.transport = transport
        transport.write(HANDSHAKE.format(path).encode())
        assert (answer := await line._opened).startswith(b"HTTP/1.1 101"), answer
        return line

    def send(self, payload, kind=TEXT):
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else struct.pack("!BH", 0xFE, size)
        self.transport.write(bytes([kind]) + length + bytes(4) + payload)  # masked with zeros

    def data_received(self, chunk):
        unread = self._unread + chunk
        if not self._opened.done():
            answer, _, unread = unread.partition(b"\r\n\r\n")
            self._opened.set_result(answer)
        while len(unread) >= 4:
            start, size = (2, unread[1]) if unread[1] < 126 else (4, int.from_bytes(unread[2:4]))
            if len(unread) < start + size:
                break
            kind, payload, unread = unread[0], unread[start : start + size], unread[start + size :]
            if kind == PING:
                self.send(payload, PONG)
            elif kind == TEXT:
                self._on_text(payload)
        self._unread = unread


@cache
def message_for(seq, bare):
    """A bare relay is sent the very frame that the server would make from the event."""
    if bare:
        return msgspec.json.encode(ViewFrame(1, seq, spectator_view(fold(LOG[: seq + 1]))))
    return msgspec.json.encode(Events(LOG[seq : seq + 1]))


class Table:
    """One game, with a record of how long each move took to reach each spectator."""

    def __init__(self):
        self.secret, self.lines, self.delays = new_secret(), [], []
        self.token, self._sent_at, self.due = token_of(self.secret), [None], 0

    async def publish(self, server):
        self._bare = isinstance(server, BareRelay)
        path = f"/publish/{self.token}" if self._bare else "/ws/publish"
        self.lines.append(await Line.open(server, path))
        if not self._bare:
            for message in (Hello(self.secret), Begin(1, 0), Events(LOG[:1])):
                self.lines[0].send(msgspec.json.encode(message))

    async def watch(self, server):
        self.lines.append(await Line.open(server, f"/ws/watch/{self.token}", self._hear))

    def move(self):
        message = message_for(len(self._sent_at), self._bare)
        self.due += len(self.lines) - 1
        self._sent_at.append(time.perf_counter())
        self.lines[0].send(message)

    def close(self):
        for line in self.lines:
            line.transport.abort()

    def _hear(self, text):
        if (view := SEQ.match(text)) and (sent_at := self._sent_at[int(view[1])]):
            self.delays.append(time.perf_counter() - sent_at)


async def arrival(tables, patience=10):
    deadline = time.monotonic() + patience
    while any(len(t.delays) < t.due for t in tables) and time.monotonic() < deadline:
        await asyncio.sleep(0.05)


def cpu_seconds(*servers):
    return sum(sum(psutil.Process(each.process.pid).cpu_times()[:2]) for each in servers)


def memory(server):
    return psutil.Process(server.process.pid).memory_info().rss


async def steady_play(servers, games, seconds, broker=None):
    """Games of five spectators, spread over the servers, at one move a second each."""
    tables = [Table() for _ in range(games)]
    for number, table in enumerate(tables):
        await table.publish(servers[number % len(servers)])
        await asyncio.gather(*(table.watch(servers[(number + i) % len(servers)]) for i in range(5)))
    await asyncio.sleep(3)
    loop, chance, brokers = asyncio.get_running_loop(), random.Random(1), [broker] if broker else []
    start = loop.time() + 0.5
    for table in tables:
        first = start + chance.random()
        for second in range(seconds):
            loop.call_at(first + second, table.move)
    before = cpu_seconds(*servers), cpu_seconds(*brokers)
    await asyncio.sleep(start + seconds - loop.time())
    await arrival(tables)
    delays = sorted(delay for table in tables for delay in table.delays)
    figures = {
        "views lost": sum(table.due for table in tables) - len(delays),
        "median delay (ms)": 1e3 * delays[len(delays) // 2],
        "99th percentile (ms)": 1e3 * delays[len(delays) * 99 // 100],
        "servers' CPU (% of a core)": 100 * (cpu_seconds(*servers) - before[0]) / seconds,
        "servers' memory (MiB)": sum(map(memory, servers)) / 2**20,
    }
    if broker:
        figures["broker's CPU (% of a core)"] = 100 * (cpu_seconds(broker) - before[1]) / seconds
    for table in tables:
        table.close()
    return figures


def print_table(title, ours, baseline, targets):
    print(f"\n{title[0]:<40}{title[1]:>13}{title[2]:>13}{'ratio':>7}  target")
    for name, figure in ours.items():
        base = f"{baseline[name]:.1f}" if name in baseline else ""
        ratio = f"{figure / baseline[name]:.2f}" if baseline.get(name) else ""
        print(f"{name:<40}{figure:>13.1f}{base:>13}{ratio:>7}  {targets.get(name, '')}")


# Everybody here comes from one address.
golf_server = partial(
    Server,
    *("--max-connections-per-address", 20_000),
    *("--time-share-per-address", 1),
    *("--max-held-megabytes-per-address", 1024),
)


def allow_many_files():
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def run(benchmark):
    allow_many_files()
    gc.disable()  # a pause here would be counted as the server's delay
    asyncio.run(benchmark)


class BareRelay(Process):
    def start(self):
        self._run([sys.executable, __file__], stdout=subprocess.PIPE)
        self.port = int(self.process.stdout.readline())


async def relay():
    audiences = defaultdict(set)

    async def handle(connection):
        kind, _, token = connection.request.path.rpartition("/")
        if kind == "/ws/watch":
            audiences[token].add(connection)
        async for frame in connection:
            broadcast(audiences[token], frame)

    async with serve(handle, "127.0.0.1", 0, compression=None, backlog=1024) as server:
        print(server.sockets[0].getsockname()[1], flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    allow_many_files()
    asyncio.run(relay())
