"""Clients that keep within every limit on messages, and still ask all that they can of a server.

`fairness.py` runs one of them as a process: `hogs.py NAME PORT`. It prints a line once it is ready,
and then goes on until it is killed. Its acts come from one address, unless it says so.
"""

import asyncio
import json
import os
import sys
from contextlib import AsyncExitStack, suppress
from datetime import date
from itertools import count

import msgspec
from websockets import ConnectionClosed, InvalidHandshake
from websockets.asyncio.client import connect

import crowd  # noqa: F401  (it puts the tests' helpers on the path)
from golf_core import encode_event, share_code
from golf_live import new_secret, token_of
from golf_live.messages import MAX_BATCH, Begin, Events, Goodbye, Hello
from support.games import eight_under, finish, game_of
from three_years import records_of

ADDRESS = "127.0.9.9"
PIECE, PACE = 64 * 1024, 1 / 45
LONG_GAME = game_of(1, "du" * 9999).events
LONG_LOG = b"\n".join(map(encode_event, LONG_GAME))
BATCHES = [
    msgspec.json.encode(Events(LONG_GAME[at : at + MAX_BATCH])).decode()
    for at in range(0, len(LONG_GAME), MAX_BATCH)
]


def open_socket(port, path, address=ADDRESS):
    url = f"ws://127.0.0.1:{port}{path}"
    return connect(url, local_addr=(address, 0), proxy=None, max_size=None, max_queue=None)


def request(type, **fields):
    return json.dumps({"id": 1, "today": str(date.today()), "ask": {"type": type, **fields}})


async def send_all(socket, messages):
    """A server allows 150 at once, and then 50 a second."""
    for number, message in enumerate(messages):
        await socket.send(message)
        if number >= 100:
            await asyncio.sleep(PACE)


def pieces(content):
    return [content[at : at + PIECE] for at in range(0, len(content), PIECE)]


async def reply(socket):
    while "id" not in (frame := json.loads(await socket.recv())) or frame.get("more"):
        pass
    return frame


async def publish_long_game(port, address=ADDRESS):
    secret = new_secret()
    opening = (Hello(secret), Begin(1, len(LONG_GAME) - 1))
    first, second, last = (msgspec.json.encode(each).decode() for each in (*opening, Goodbye()))
    async with open_socket(port, "/ws/publish", address) as socket:
        with suppress(ConnectionClosed):
            await send_all(socket, [first, second, *BATCHES, last])
        await socket.wait_closed()
    return token_of(secret)


async def junk_codes(port):
    """60 `same-as` requests with 20 KB that nearly holds a code."""
    junk = request("same-as", code=("GOLF1-" + "A " * 490 + ". ") * 20)
    while True:
        yield
        async with open_socket(port, "/ws/play") as socket:
            await send_all(socket, [junk] * 60)
            for _ in range(60):
                await reply(socket)


async def newlines(port):
    """1 MB of newlines, then `journal`, and gone within a second."""
    while True:
        yield
        async with open_socket(port, "/ws/play") as socket:
            await send_all(socket, [*pieces(b"[]" + b"\n" * 2**20), request("journal")])
            with suppress(TimeoutError):
                await asyncio.wait_for(reply(socket), 1)


async def long_games_watched(port):
    """30 watch links of 20,000-event games at once."""

    async def watch(token):
        async with open_socket(port, f"/ws/watch/{token}") as socket:
            await socket.recv()

    tokens = await asyncio.gather(*(publish_long_game(port, f"127.0.8.{n + 1}") for n in range(30)))
    while True:
        yield
        await asyncio.gather(*map(watch, tokens))
        await asyncio.sleep(1)  # so that the server has let go of them


async def round_links(port):
    """150 `GET /g/<round code>` at once, each signed differently so that no cache helps."""

    async def get(name):
        reader, writer = await asyncio.open_connection("127.0.0.1", port, local_addr=(ADDRESS, 0))
        writer.write(f"GET /g/{code}?by={name} HTTP/1.1\r\nAccept-Encoding: gzip\r\n\r\n".encode())
        with suppress(OSError):
            await reader.read()
        writer.close()

    code, names = share_code(eight_under().state), count()
    while True:
        yield
        await asyncio.gather(*(get(next(names)) for _ in range(150)))


async def going_live(port):
    """`go-live` 45 times a second on a 20,000-event game, as a new game each time, and watched."""
    secret = new_secret()
    async with (
        open_socket(port, "/ws/play") as socket,
        open_socket(port, f"/ws/watch/{token_of(secret)}"),
    ):
        await send_all(socket, [*pieces(LONG_LOG), request("resume")])
        await reply(socket)
        for number in count():
            yield
            await socket.send(request("go-live", secret=secret, number=number))
            await reply(socket)
            await asyncio.sleep(PACE)


async def leaving_games(port):
    """Publishes 20,000 events and leaves, on ten sockets at a time."""
    while True:
        yield
        await asyncio.gather(*(publish_long_game(port) for _ in range(10)))


async def idle_uploads(port):
    """Five sockets upload 65 MB and ask nothing."""
    async with AsyncExitStack() as held:
        while True:
            yield
            opened = [
                await held.enter_async_context(open_socket(port, "/ws/play")) for _ in "12345"
            ]
            upload = [bytes(PIECE)] * (13 * 2**20 // PIECE)
            await asyncio.gather(*(send_all(socket, upload) for socket in opened))


async def many_moves(port):
    """100 sockets, each with 45 moves a second."""

    async def play():
        async with open_socket(port, "/ws/play") as socket:
            await socket.send(request("new-deal", rule="standard", number=1))
            for seq in range(1, 10_000):
                await reply(socket)
                await socket.send(request("draw" if seq % 2 else "undo", seq=seq))
                await asyncio.sleep(PACE)

    while True:
        yield
        await asyncio.gather(*(play() for _ in range(100)))


async def caddie(port):
    """Eight sockets keep the caddie busy with holes that it has not seen."""

    async def consult(deal):
        code = share_code(finish(game_of(deal)).state)
        async with open_socket(port, "/ws/play") as socket:
            await socket.send(request("caddie-view", code=code, hole=0))
            await reply(socket)

    deals = count(1)
    while True:
        yield
        await asyncio.gather(*(consult(next(deals)) for _ in range(8)))


async def import_and_chat(port):
    """Two honest players, at two addresses. One imports three years' records, and one opens a chat
    of 10,000 codes, again and again."""

    async def send_for_ever(type, content, address):
        while True:
            async with open_socket(port, "/ws/play", address) as socket:
                await send_all(socket, [request("journal"), *pieces(content), request(type)])
                assert "answer" in await reply(socket) and "answer" in await reply(socket)

    records = records_of(1)
    friends = json.loads(records)["friends"][:10_000]
    chat = "\n".join(f"[{each['name']}] [오후 3:05] {each['code']}" for each in friends).encode()
    yield
    await asyncio.gather(
        send_for_ever("import-journal", records, ADDRESS), send_for_ever("read", chat, "127.0.9.10")
    )


HOGS = {
    hog.__name__.replace("_", "-"): hog
    for hog in (
        *(junk_codes, newlines, long_games_watched, round_links, going_live),
        *(leaving_games, idle_uploads, many_moves, caddie, import_and_chat),
    )
}


async def keep_on(hog):
    await anext(hog)
    print("ready", flush=True)
    async for _ in hog:
        pass


if __name__ == "__main__":
    os.nice(10)  # A real one has a machine of its own.
    with suppress(ConnectionClosed, InvalidHandshake, OSError):  # the server has been stopped
        asyncio.run(keep_on(HOGS[sys.argv[1]](int(sys.argv[2]))))
