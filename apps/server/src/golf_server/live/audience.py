"""Everyone who watches one link on this server. Each frame is made once, for all of them."""

import asyncio
import random
import time
from collections.abc import Callable, Iterable
from contextlib import suppress

import msgspec
from websockets.asyncio.server import broadcast

from golf_core import GolfError
from golf_live.messages import Player, StatusFrame
from golf_server.hub import Hub, HubDown, Post, Stretch, Summary
from golf_server.live.watched_log import WatchedLog
from golf_server.metrics import Metrics
from golf_server.peer import Peer
from golf_server.waiting import Alarm

# Telling everybody of each arrival would cost the square of the crowd.
_COUNTING_GAP = 0.5


class Audience:
    def __init__(
        self,
        hub: Hub,
        metrics: Metrics,
        heartbeat: float,
        token: str,
        on_empty: Callable[[], object],
    ) -> None:
        self.log = WatchedLog()
        self._hub, self._metrics, self._heartbeat, self._token = hub, metrics, heartbeat, token
        self._peers: set[Peer] = set()
        self._view: bytes | None = None
        self._status: StatusFrame | None = None
        self._alarm = Alarm()
        self.task = asyncio.create_task(self._run(on_empty))

    def join(self, peer: Peer) -> None:
        self._peers.add(peer)
        self._alarm.ring()
        if self._view:
            _send([peer], self._view)
        if self._status:
            peer.tell(self._status)

    def leave(self, peer: Peer) -> None:
        self._peers.remove(peer)
        self._alarm.ring()

    async def _run(self, on_empty: Callable[[], object]) -> None:
        await self._hub.listen(self._token, self._hear)
        try:
            while self._peers:
                await self._check_in()
                await asyncio.sleep(min(_COUNTING_GAP, self._heartbeat))
                # At random, so that audiences that began together do not check in together.
                await self._alarm.wait(self._heartbeat * random.uniform(1, 2))
                if not self._peers:
                    with suppress(HubDown):
                        await self._hub.attend(self._token, 0)
        finally:
            on_empty()
            await self._hub.listen(self._token, None)

    async def _check_in(self) -> None:
        try:
            summary = await self._hub.attend(self._token, len(self._peers))
            behind = (summary.game, summary.end) > self.log.place
            if behind and (whole := await self._hub.read(self._token)):
                self._show(whole)
        except HubDown:
            self._announce(Player.AWAY)
            return
        player = _player_of(summary)
        if player is Player.UNKNOWN:
            self.log, self._view = WatchedLog(), None
        self._announce(player, summary.nickname, summary.watching)

    def _hear(self, post: Post | None) -> None:
        if post is None:
            self._alarm.ring()
            return
        if post.stretch and self._show(post.stretch):
            self._metrics.delay.observe(max(0, time.time() - post.at))
        elif post.stretch:
            self._alarm.ring()
        if self._status:  # before that, the first check-in is still to send the first view
            self._announce(Player.LIVE if post.present else Player.AWAY, post.nickname)
        else:
            self._alarm.ring()

    def _show(self, stretch: Stretch) -> bool:
        try:
            frames = self.log.take(stretch)
        except GolfError:  # it continues a log whose start was missed: the next check-in reads that
            self.log, frames = WatchedLog(), []
        for frame in frames:
            self._view = msgspec.json.encode(frame)
            _send(self._peers, self._view)
        self._metrics.views.inc(len(frames) * len(self._peers))
        return bool(frames)

    def _announce(self, player: Player, nickname: str | None = None, watching: int = 0) -> None:
        before = self._status or StatusFrame(player, "", len(self._peers))
        nickname = before.nickname if nickname is None else nickname
        status = StatusFrame(player, nickname, watching or before.watching)
        if status != self._status:
            self._status = status
            _send(self._peers, msgspec.json.encode(status))


def _player_of(summary: Summary) -> Player:
    if summary.present:
        return Player.LIVE
    return Player.AWAY if summary.game else Player.UNKNOWN


def _send(peers: Iterable[Peer], frame: bytes) -> None:
    broadcast(peers, frame, text=True)
