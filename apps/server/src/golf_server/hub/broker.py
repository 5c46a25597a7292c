"""The hub that servers share through Redis or Valkey.

A stream holds each game's log. New posts are also published, because one XREAD over every watched
stream would cost more for each move the more games a server has.
"""

import asyncio
import logging
import math
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
from redis import RedisError
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from golf_server.hub.contract import HubDown, Listener, Post, Stretch, Summary
from golf_server.logs import note
from golf_server.waiting import Alarm, stop

_PATIENCE, _RETRY = 3, 0.25
_posts = msgspec.json.Decoder(Post)
_summaries = msgspec.json.Decoder(Summary)


class BrokerHub:
    def __init__(self, url: str, lease: float) -> None:
        pool = BlockingConnectionPool.from_url(
            url,
            max_connections=16,
            timeout=_PATIENCE,
            socket_timeout=_PATIENCE,
            socket_connect_timeout=_PATIENCE,
            # Once, for a connection that died while idle. Callers do the rest of the retrying.
            retry=Retry(NoBackoff(), 1),
        )
        self._redis = Redis.from_pool(pool)
        self._script = self._redis.register_script(Path(__file__).with_suffix(".lua").read_bytes())
        self._lease, self._server = lease, secrets.token_hex(8)
        self._listeners: dict[bytes, Listener] = {}
        self._alarm = Alarm()
        self._up = True

    async def claim(self, token: str) -> int:
        return (await self._change(token, "claim")).owner

    async def write(self, token: str, post: Post, keep: float) -> Summary:
        facts = (post.owner, post.nickname, int(post.present), _milliseconds(keep))
        place = (post.stretch.game, post.stretch.start, post.stretch.end) if post.stretch else ()
        return await self._change(token, "write", msgspec.json.encode(post), *facts, *place)

    async def read(self, token: str) -> Stretch | None:
        with self._reaching():
            entries: Any = await self._redis.xrange(_key(token) + b":log")
        posts = (_posts.decode(fields[b"post"]) for _, fields in entries)
        stretches = [post.stretch for post in posts if post.stretch]
        events = tuple(event for stretch in stretches for event in stretch.events)
        return Stretch(stretches[0].game, events) if events else None

    async def attend(self, token: str, spectators: int) -> Summary:
        return await self._change(token, "attend", self._server, spectators)

    def listen(self, token: str, listener: Listener | None) -> None:
        if listener is None:
            del self._listeners[_key(token)]
        else:
            self._listeners[_key(token)] = listener
        self._alarm.ring()

    async def healthy(self) -> bool:
        """A broker that answers but takes no writes, being full or a replica, is no use."""
        with suppress(HubDown), self._reaching():
            await self._redis.set("golf:1:health", 1, px=1000)
        return self._up

    async def run(self) -> None:
        try:
            while True:
                with suppress(RedisError, OSError):
                    await self._subscribe()
                await asyncio.sleep(_RETRY)
        finally:
            await self._redis.aclose()

    async def _change(self, token: str, action: str, *facts: bytes | str | int) -> Summary:
        key = _key(token)
        with self._reaching():
            keys = (key, key + b":log", key + b":seats")
            summary = await self._script(keys, (action, _milliseconds(self._lease), *facts))
        return _summaries.decode(summary)

    async def _subscribe(self) -> None:
        async with self._redis.pubsub() as pubsub:
            await pubsub.connect()  # type: ignore[no-untyped-call]
            passing_on = asyncio.create_task(self._pass_on(pubsub))
            passing_on.add_done_callback(lambda task: self._alarm.ring())
            try:
                subscribed: set[bytes] = set()
                while not passing_on.done():
                    subscribed = await self._follow_listeners(pubsub, subscribed)
                    await self._alarm.wait(self._lease)
            finally:
                await stop(passing_on)

    async def _follow_listeners(self, pubsub: PubSub, subscribed: set[bytes]) -> set[bytes]:
        wanted = set(self._listeners)
        if wanted - subscribed:
            await pubsub.subscribe(*(wanted - subscribed))
        if subscribed - wanted:
            await pubsub.unsubscribe(*(subscribed - wanted))
        if wanted == subscribed:
            await pubsub.ping()  # a connection that only listens never learns that it is dead
        return wanted

    async def _pass_on(self, pubsub: PubSub) -> None:
        with suppress(RedisError, OSError):
            while True:
                message = await pubsub.get_message(timeout=None)
                if message and (listener := self._listeners.get(message["channel"])):
                    is_post = message["type"] == "message"
                    listener(_posts.decode(message["data"]) if is_post else None)

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except (RedisError, OSError) as error:
            if self._up:
                note("broker down", logging.WARNING, detail=str(error))
            self._up = False
            raise HubDown from None
        if not self._up:
            note("broker up", logging.WARNING)
        self._up = True


def _key(token: str) -> bytes:
    # The 1 is the version of what is stored.
    return f"golf:1:{token}".encode()


def _milliseconds(seconds: float) -> int:
    return math.ceil(seconds * 1000)
