"""The hub that servers share through Redis or Valkey.

A stream holds each game's log. New posts are also published, because one XREAD over every watched
stream would cost more for each move the more games a server has.
"""

import asyncio
import math
import secrets
from collections.abc import AsyncIterator
from hashlib import sha1
from pathlib import Path

import msgspec

from golf_core import Event
from golf_server.budgets import Pause, no_pause
from golf_server.hub.broker_line import BrokerLine
from golf_server.hub.contract import HubDown, Listener, Post, Stretch, Summary

_SCRIPT = Path(__file__).with_suffix(".lua").read_bytes()
_SCRIPT_ID = sha1(_SCRIPT, usedforsecurity=False).hexdigest()
_POSTS_A_STEP = 50
_posts = msgspec.json.Decoder(Post)
_summaries = msgspec.json.Decoder(Summary)


class BrokerHub:
    def __init__(self, url: str, lease: float) -> None:
        self._line = BrokerLine(url, self._prepare, self._pass_on)
        self._lease, self._server = _milliseconds(lease), secrets.token_hex(8)
        self._listeners: dict[bytes, Listener] = {}

    async def claim(self, token: str) -> int:
        return (await self._change(token, "claim")).owner

    async def write(self, token: str, post: Post, keep: float) -> Summary:
        player = (post.owner, post.nickname, post.site)
        facts = (*player, int(post.present), int(post.ended), _milliseconds(keep))
        place = (post.stretch.game, post.stretch.start, post.stretch.end) if post.stretch else ()
        return await self._change(token, "write", msgspec.json.encode(post), *facts, *place)

    async def read(self, token: str, pause: Pause = no_pause) -> Stretch | None:
        game, events = 0, list[Event]()
        async for stretch in self._stretches(token, pause):
            if stretch.start == 0:  # the log may be replaced between two steps
                game, events = stretch.game, []
            if (stretch.game, stretch.start) == (game, len(events)):
                events += stretch.events
        return Stretch(game, tuple(events)) if events else None

    async def attend(self, token: str, spectators: int) -> Summary:
        return await self._change(token, "attend", self._server, spectators)

    async def listen(self, token: str, listener: Listener | None) -> None:
        if listener is None:
            del self._listeners[_key(token)]
        else:
            self._listeners[_key(token)] = listener
        await self._line.send("SUBSCRIBE" if listener else "UNSUBSCRIBE", _key(token))

    async def healthy(self) -> bool:
        """A broker that answers but takes no writes, being full or a replica, is no use."""
        try:
            await self._line.ask("SET", _key("health"), 1, "PX", 1000)
        except HubDown:
            return False
        return True

    async def run(self) -> None:
        await self._line.run()

    async def _stretches(self, token: str, pause: Pause) -> AsyncIterator[Stretch]:
        log, first = _key(token) + b":log", b"-"
        while True:
            entries = await self._line.ask("XRANGE", log, first, "+", "COUNT", _POSTS_A_STEP)
            for _, (_, post) in entries:
                await pause()
                if stretch := _posts.decode(post).stretch:
                    yield stretch
            if len(entries) < _POSTS_A_STEP:
                return
            milliseconds, count = entries[-1][0].split(b"-")
            first = b"%s-%d" % (milliseconds, int(count) + 1)

    async def _change(self, token: str, action: str, *facts: bytes | str | int) -> Summary:
        key = _key(token)
        keys = (3, key, key + b":log", key + b":seats")
        summary = await self._line.ask("EVALSHA", _SCRIPT_ID, *keys, action, self._lease, *facts)
        return _summaries.decode(summary)

    async def _prepare(self) -> None:
        await self._line.send("SCRIPT", "LOAD", _SCRIPT, reply=asyncio.Future())
        if self._listeners:
            await self._line.send("SUBSCRIBE", *self._listeners)
        for listener in self._listeners.values():
            listener(None)

    def _pass_on(self, channel: bytes, post: bytes) -> None:
        if listener := self._listeners.get(channel):
            listener(_posts.decode(post))


def _key(token: str) -> bytes:
    # The 1 is the version of what is stored.
    return f"golf:1:{token}".encode()


def _milliseconds(seconds: float) -> int:
    return math.ceil(seconds * 1000)
