"""Streams a player's games to a server, from a thread of its own."""

import asyncio
import random
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from threading import Thread

import msgspec
from websockets import ConnectionClosed, WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from golf_core import Event, Game, GolfError, State
from golf_live.certificates import client_context
from golf_live.links import Reach, reach_of, token_of, watch_link
from golf_live.messages import (
    Close,
    Events,
    Goodbye,
    Hello,
    LiveTrouble,
    plain_nickname,
    read_to_publisher,
)
from golf_live.outbox import Outbox
from golf_live.troubles import trouble_of

_FIRST_RETRY, _LONGEST_RETRY = 0.1, 3.0
# Moves made faster than this travel together, which keeps us under a server's rate limit.
_GAP = 0.025
_PING_SECONDS = 5
_LAST_MOVES_SECONDS, _LAST_WORD_SECONDS = 0.5, 600


class Status(StrEnum):
    CONNECTING = "connecting"
    LIVE = "live"
    RECONNECTING = "reconnecting"
    REPLACED = "replaced"  # a newer connection showed the same secret, so this one stopped
    CLOSED = "closed"


class Publisher:
    """Play never waits for the network. Read `status`, `watching` and `trouble` at any time.

    `games` is how many games this secret has published before. `on_game` is told each new count,
    on the publisher's thread and before any spectator sees it, so that it can be kept.
    """

    def __init__(
        self,
        server: str,
        secret: str,
        *,
        nickname: str = "",
        public_url: str | None = None,
        games: int = 0,
        on_game: Callable[[int], object] = lambda count: None,
    ) -> None:
        self.token = token_of(secret)
        self.status = Status.CONNECTING
        self.watching = 0
        self.trouble: GolfError | None = None  # why it is not live, if that is known
        self._server, self._public_url, self._servers_url = server.rstrip("/"), public_url, ""
        self._hello = Hello(secret, plain_nickname(nickname))
        self._outbox, self._games_kept, self._on_game = Outbox(games), games, on_game
        self._game: Game | None = None
        self._unsubscribe: Callable[[], None] = lambda: None
        self._closing = self._ended = self._delivered = False
        self._news = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._stay_connected())
        self._thread = Thread(target=self._run, name="golf-publisher", daemon=True)
        self._thread.start()

    @property
    def link(self) -> str:
        """It moves to the server's `public_url`, if it has one, on the first connection."""
        return watch_link(self._public_url or self._servers_url or self._server, self.token)

    def follow(self, game: Game) -> None:
        """Publish this game, from its first event, instead of the one before."""
        if game is not self._game:
            self._unsubscribe()
            self._game = game
            self._outbox.start_game(game.events)
            self._unsubscribe = game.subscribe(self._hear)
            self._soon(self._news.set)

    def deliver(self, patience: float, *, ended: bool = False) -> bool:
        """Stop following, and wait until the server has every event. False if time runs out."""
        self._unsubscribe()
        self._ended = self._ended or ended
        self._closing = True
        self._soon(self._news.set)
        self._thread.join(patience)
        return self._delivered

    def end(self) -> None:
        """Like `close`, but spectators are told that the broadcast is over, and not to wait.

        If the server is out of reach, no more moves go out, but it is told later: close this
        before the same secret is used again.
        """
        self.deliver(_LAST_MOVES_SECONDS if self.status is Status.LIVE else 0, ended=True)
        self._outbox.empty()
        self._soon(lambda: self._loop.call_later(_LAST_WORD_SECONDS, self._task.cancel))

    def close(self) -> None:
        """While live, the last moves are given half a second to get out."""
        self.deliver(_LAST_MOVES_SECONDS if self.status is Status.LIVE else 0)
        self._soon(self._task.cancel)
        self._thread.join(0.1)

    def _hear(self, event: Event, state: State) -> None:
        self._outbox.add(event)
        self._soon(self._news.set)

    def _soon(self, action: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the thread has ended, and its loop is closed
            self._loop.call_soon_threadsafe(action)

    # Everything below runs on the publisher's thread.

    def _run(self) -> None:
        with suppress(asyncio.CancelledError), asyncio.Runner(loop_factory=lambda: self._loop):
            self._loop.run_until_complete(self._task)
        self.watching = 0
        if self.status is not Status.REPLACED:
            self.status = Status.CLOSED

    async def _stay_connected(self) -> None:
        pause = _FIRST_RETRY
        while not self._delivered:
            try:
                await self._connect()
            except (OSError, ValueError, ImportError, WebSocketException, GolfError) as error:
                self.trouble = trouble_of(error)
                if self.trouble.cause is LiveTrouble.LINK_REPLACED:
                    self.status = Status.REPLACED
                    return
                refused = self.trouble.cause is LiveTrouble.SERVER_REFUSED
                if refused and self._closing:
                    return  # no other game is coming, and this one would be refused again
                if self.status is Status.LIVE:
                    self.status = Status.RECONNECTING
                    pause = _LONGEST_RETRY if refused else _FIRST_RETRY
                # At random, so that a restarted server's publishers do not all return at once.
                await asyncio.sleep(pause * random.uniform(0.5, 1))
                pause = min(2 * pause, _LONGEST_RETRY)

    async def _connect(self) -> None:
        url = f"ws{self._server.removeprefix('http')}/ws/publish"
        async with connect(
            url,
            ssl=client_context() if url.startswith("wss:") else None,
            compression=None,
            proxy=True if reach_of(url) is Reach.INTERNET else None,
            ping_interval=_PING_SECONDS,
            ping_timeout=2 * _PING_SECONDS,
            close_timeout=2,
        ) as socket:
            sending = asyncio.create_task(self._send(socket))
            try:
                while True:
                    self._note(await socket.recv())
            except ConnectionClosed:
                self._delivered = self._closing and socket.close_code == Close.DONE
                if not self._delivered:
                    raise
            finally:
                sending.cancel()

    async def _send(self, socket: ClientConnection) -> None:
        self._outbox.rewind()
        with suppress(ConnectionClosed):
            await socket.send(msgspec.json.encode(self._hello), text=True)
            while True:
                self._news.clear()
                closing = self._closing  # read first, so that no last event slips in unsent
                if message := self._outbox.take():
                    self._keep_count()
                    await socket.send(msgspec.json.encode(message), text=True)
                    await asyncio.sleep(_GAP if isinstance(message, Events) else 0)
                elif closing:
                    return await socket.send(msgspec.json.encode(Goodbye(self._ended)), text=True)
                else:
                    await self._news.wait()

    def _note(self, text: bytes | str) -> None:
        standing = read_to_publisher(text)
        self._outbox.count_from(standing.game)
        self._keep_count()
        self._servers_url, self.watching = standing.public_url or "", standing.watching
        self.trouble = None if standing.on_air else GolfError(LiveTrouble.BROKER_DOWN)
        self.status = Status.LIVE if standing.on_air else Status.RECONNECTING

    def _keep_count(self) -> None:
        if self._games_kept != self._outbox.games:
            self._games_kept = self._outbox.games
            self._on_game(self._games_kept)
