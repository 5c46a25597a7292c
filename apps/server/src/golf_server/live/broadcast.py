"""One publisher's hold on a link. It keeps the hub up to date, and rewrites what the hub loses."""

import asyncio
import time
from collections.abc import Callable, Iterable

from golf_core import Event, Game
from golf_live.messages import plain_nickname
from golf_server.hub import Hub, HubDown, Post
from golf_server.live.published_log import PublishedLog
from golf_server.settings import ServerSettings
from golf_server.waiting import Alarm

_RETRY = 0.5


class Broadcast:
    """`on_change` is called when `game`, `watching`, `on_air` or `replaced` changes."""

    def __init__(
        self,
        hub: Hub,
        settings: ServerSettings,
        token: str,
        nickname: str,
        on_change: Callable[[], object],
    ) -> None:
        self.token = token
        self.watching = 0
        self.on_air = self.replaced = False
        self._hub, self._settings, self._on_change = hub, settings, on_change
        self._nickname = plain_nickname(nickname)
        self._log = PublishedLog(settings.max_game_events)
        self._owner: int | None = None
        self._present = True
        self._waiting_since = 0.0
        self._unsubscribe: Callable[[], None] = lambda: None
        self._alarm = Alarm()
        self.task = asyncio.create_task(self._run())

    @property
    def game(self) -> int:
        return self._log.game

    def begin(self, game: int, seq: int) -> None:
        self._log.begin(game, seq)

    def add(self, events: Iterable[Event]) -> None:
        """Raises `GolfError` at an illegal event. Those before it stand."""
        self._waiting_since = self._waiting_since or time.time()
        self._alarm.ring()
        self._log.add(events)

    def follow(self, game: Game, number: int) -> None:
        """Publish a game that is played on this server."""
        self._unsubscribe()
        self.begin(number, game.state.seq)
        self.add(game.events)
        self._unsubscribe = game.subscribe(lambda event, state: self.add([event]))

    async def close(self) -> None:
        """Pass on the last events, and tell spectators that the player has left."""
        self._unsubscribe()
        self._present = False
        self._alarm.ring()
        await asyncio.shield(self.task)

    async def _run(self) -> None:
        told = None
        while True:
            present = self._present
            try:
                await self._check_in(present)
            except HubDown:
                self.on_air = False
            if not present and not (self.on_air and self._log.unstored):
                return
            if told != (standing := (self.game, self.watching, self.on_air, self.replaced)):
                told = standing
                self._on_change()
            if self.replaced:
                return
            await self._alarm.wait(self._settings.heartbeat_seconds if self.on_air else _RETRY)

    async def _check_in(self, present: bool) -> None:
        if self._owner is None:
            owner = await self._hub.claim(self.token)
            if earlier := await self._hub.read(self.token):
                self._log.come_after(earlier)
            self._owner = owner
        at, self._waiting_since = self._waiting_since or time.time(), 0.0
        post = Post(self._owner, self._nickname, present, self._log.next_stretch(), at)
        summary = await self._hub.write(self.token, post, self._keep_seconds())
        self._log.confirm(summary)
        self.replaced = summary.owner != self._owner
        self.watching, self.on_air = summary.watching, not self.replaced
        if self._log.unstored:
            self._alarm.ring()

    def _keep_seconds(self) -> float:
        settings = self._settings
        return settings.keep_finished_seconds if self._log.finished else settings.keep_idle_seconds
