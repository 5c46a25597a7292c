"""Everyone who watches one link on this server. Each frame is made once, for all of them."""

import asyncio
import random
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import date

import msgspec
from websockets.asyncio.server import broadcast

from golf_core import GolfError
from golf_live.messages import Player, StatusFrame
from golf_server.budgets import Pause, no_pause
from golf_server.hub import Hub, HubDown, Post, Stretch, Summary
from golf_server.live.dailies import daily_near, learn_dailies
from golf_server.live.watched_log import WatchedLog
from golf_server.metrics import Metrics
from golf_server.peer import Peer
from golf_server.waiting import Alarm, stop

# Telling everybody of each arrival would cost the square of the crowd.
_COUNTING_GAP = 0.5
# Further behind than this, an audience skips to the table as it stands.
_BACKLOG = 200
_PEERS_A_STEP = 25


class Audience:
    """Folding a long game and writing to a crowd are done in steps, with `pause` between them."""

    def __init__(
        self,
        hub: Hub,
        metrics: Metrics,
        heartbeat: float,
        token: str,
        on_empty: Callable[[], object],
        pause: Pause = no_pause,
    ) -> None:
        self.log = WatchedLog(lambda board: daily_near(date.today(), board))
        self._hub, self._metrics, self._heartbeat, self._token = hub, metrics, heartbeat, token
        self._pause = pause
        self._peers: set[Peer] = set()
        self._view: bytes | None = None
        self._status: StatusFrame | None = None
        self._posts: deque[Post] = deque(maxlen=_BACKLOG)
        self._posted = asyncio.Event()
        self._speaking = asyncio.Lock()  # frames go out in order, though there are pauses
        self._alarm = Alarm()
        self.task = asyncio.create_task(self._run(on_empty))

    def join(self, peer: Peer) -> None:
        self._peers.add(peer)
        self._alarm.ring()
        if self._view:
            broadcast([peer], self._view, text=True)
        if self._status:
            peer.tell(self._status)

    def leave(self, peer: Peer) -> None:
        self._peers.remove(peer)
        self._alarm.ring()

    async def _run(self, on_empty: Callable[[], object]) -> None:
        await self._hub.listen(self._token, self._hear)
        passing_on = asyncio.create_task(self._pass_on_posts())
        try:
            async with self._speaking:
                await learn_dailies(date.today(), self._pause)
            while self._peers:
                async with self._speaking:
                    await self._check_in()
                await asyncio.sleep(min(_COUNTING_GAP, self._heartbeat))
                # At random, so that audiences that began together do not check in together.
                await self._alarm.wait(self._heartbeat * random.uniform(1, 2))
                if not self._peers:
                    with suppress(HubDown):
                        await self._hub.attend(self._token, 0)
        finally:
            on_empty()
            passing_on.cancel()
            await self._hub.listen(self._token, None)
            await stop(passing_on)

    async def _check_in(self) -> None:
        try:
            summary = await self._hub.attend(self._token, len(self._peers))
            await self._pass_on_backlog()
            behind = (summary.game, summary.end) > self.log.place
            if behind and (whole := await self._hub.read(self._token, self._pause)):
                await self._show(whole)
        except HubDown:
            await self._announce(Player.AWAY)
            return
        player = _player_of(summary)
        if player is Player.UNKNOWN:
            self.log.clear()
            self._view = None
        await self._announce(player, summary, summary.watching, summary.ended)

    def _hear(self, post: Post | None) -> None:
        if post is None:
            self._alarm.ring()
            return
        if post.stretch and post.stretch.start == 0:
            self._posts.clear()
        self._posts.append(post)
        self._posted.set()

    async def _pass_on_posts(self) -> None:
        while True:
            await self._posted.wait()
            self._posted.clear()
            async with self._speaking:
                await self._pass_on_backlog()

    async def _pass_on_backlog(self) -> None:
        """Only those that wait now, so that a steady flow cannot keep a check-in out."""
        for _ in range(len(self._posts)):
            await self._pause()
            if self._posts:
                await self._pass_on(self._posts.popleft())

    async def _pass_on(self, post: Post) -> None:
        if post.stretch and await self._show(post.stretch):
            self._metrics.delay.observe(max(0, time.time() - post.at))
        elif post.stretch:
            self._alarm.ring()
        if self._status:  # before that, the first check-in is still to send the first view
            player = Player.LIVE if post.present else Player.AWAY
            await self._announce(player, post, ended=post.ended)
        else:
            self._alarm.ring()

    async def _show(self, stretch: Stretch) -> bool:
        shown = False
        try:
            for frame in self.log.take_in_steps(stretch):
                if frame:
                    self._view, shown = msgspec.json.encode(frame), True
                    self._metrics.views.inc(len(self._peers))
                    await self._send(self._view)
                if not self._peers:
                    return False  # whoever comes next has the rest read for them
                await self._pause()
        except GolfError:  # it continues a log whose start was missed: the next check-in reads that
            self.log.clear()
            return False
        return shown

    async def _announce(
        self,
        player: Player,
        about: Post | Summary | None = None,
        watching: int = 0,
        ended: bool | None = None,
    ) -> None:
        before = self._status or StatusFrame(player, "", len(self._peers))
        who = about or before
        ended = before.ended if ended is None else ended
        status = StatusFrame(player, who.nickname, watching or before.watching, ended, who.site)
        if status != self._status:
            self._status = status
            await self._send(msgspec.json.encode(status))

    async def _send(self, frame: bytes) -> None:
        peers = list(self._peers)
        for first in range(0, len(peers), _PEERS_A_STEP):
            await self._pause()
            broadcast(peers[first : first + _PEERS_A_STEP], frame, text=True)


def _player_of(summary: Summary) -> Player:
    if summary.present:
        return Player.LIVE
    return Player.AWAY if summary.game else Player.UNKNOWN
