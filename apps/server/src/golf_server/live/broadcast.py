"""One publisher's hold on a link. It keeps the hub up to date, and rewrites what the hub loses."""

import asyncio
import time
from collections.abc import Callable, Sequence

from golf_core import Event, Game, GolfError
from golf_live.messages import LiveTrouble, plain_nickname
from golf_server.budgets import EVENT_BYTES, Holding, Pause
from golf_server.hub import Hub, HubDown, Post
from golf_server.live.kept_games import KeptGames
from golf_server.live.published_log import PublishedLog
from golf_server.settings import ServerSettings
from golf_server.waiting import Alarm

_RETRY = 0.5
# What a link is charged with no events, which bounds how many one address can leave behind.
_LINK_BYTES = 32 * 1024


class Broadcast:
    """`on_change` is called when `game`, `watching`, `on_air` or `replaced` changes."""

    def __init__(
        self,
        hub: Hub,
        settings: ServerSettings,
        token: str,
        nickname: str,
        on_change: Callable[[], object],
        memory: Holding,
        pause: Pause,
    ) -> None:
        self.token = token
        self.site = ""  # the static site that the player is on
        self.watching = 0
        self.on_air = self.replaced = False
        self._hub, self._settings, self._on_change = hub, settings, on_change
        self._nickname = plain_nickname(nickname)
        self._log = PublishedLog(settings.max_game_events)
        self._owner: int | None = None
        self._memory, self._pause = memory, pause
        self._present, self._ended = True, False
        self._waiting_since = 0.0
        self._unsubscribe: Callable[[], None] = lambda: None
        self._alarm = Alarm()
        self.task = asyncio.create_task(self._run())
        self.task.add_done_callback(self._let_go)

    @property
    def game(self) -> int:
        return self._log.game

    def begin(self, game: int, seq: int) -> None:
        self._log.begin(game, seq)

    def add(self, events: Sequence[Event]) -> None:
        """Raises `GolfError` at an illegal event, or for want of memory. Those before it stand."""
        if not self._hold(self._log.held + len(events)):
            raise GolfError(LiveTrouble.SERVER_FULL)
        self._append(events)

    def follow(self, game: Game, number: int) -> None:
        """Publish a game that is played on this server."""
        self._unsubscribe()
        self._log.adopt(number, game.events, game.state)
        self._append(())
        self._unsubscribe = game.subscribe(lambda event, state: self._append([event]))

    async def close(self, *, ended: bool = False) -> None:
        """Pass on the last events, and tell spectators that the player has left or has `ended`."""
        self._unsubscribe()
        self._present, self._ended = False, ended
        self._alarm.ring()
        await asyncio.shield(self.task)

    def leave_to(self, kept: KeptGames) -> None:
        """Once it is closed, its memory is either accounted for there or given back."""
        if self._owner is None or self.replaced:
            self._memory.release()
        elif self._hold(self._log.shown):
            kept.keep(self.token, self._owner, self._memory, self._keep_seconds())
        else:
            self._memory.release()
            kept.forget(self.token, self._owner)

    def _let_go(self, task: object) -> None:
        """Its owner holds it too, and a cycle would keep the log until garbage is collected."""
        self._on_change = lambda: None

    def _hold(self, events: int) -> bool:
        return self._memory.resize(_LINK_BYTES + EVENT_BYTES * events)

    def _append(self, events: Sequence[Event]) -> None:
        self._waiting_since = self._waiting_since or time.time()
        self._alarm.ring()
        self._log.add(events)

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
            if earlier := await self._hub.read(self.token, self._pause):
                await self._pause()
                self._log.come_after(earlier)
            self._owner = owner
        at, self._waiting_since = self._waiting_since or time.time(), 0.0
        stretch, ended = self._log.next_stretch(), self._ended and not present
        post = Post(self._owner, self._nickname, present, stretch, at, ended, self.site)
        summary = await self._hub.write(self.token, post, self._keep_seconds())
        self._log.confirm(summary)
        self.replaced = summary.owner != self._owner
        self.watching, self.on_air = summary.watching, not self.replaced
        if self._log.unstored:
            self._alarm.ring()

    def _keep_seconds(self) -> float:
        settings, over = self._settings, self._log.finished or self._ended
        return settings.keep_finished_seconds if over else settings.keep_idle_seconds
