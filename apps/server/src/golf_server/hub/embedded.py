"""The hub of a server that stands alone."""

import asyncio
import time
from dataclasses import dataclass, field

from golf_core import Event
from golf_server.budgets import Pause, no_pause
from golf_server.hub.contract import Listener, Post, Stretch, Summary


@dataclass(slots=True)
class _Link:
    kept_until: float
    present_until: float = 0
    owner: int = 0
    nickname: str = ""
    site: str = ""
    ended: bool = False
    game: int = 0
    events: list[Event] = field(default_factory=list)

    def take(self, stretch: Stretch) -> bool:
        if stretch.start == 0:
            self.game, self.events = stretch.game, []
        elif (stretch.game, stretch.start) != (self.game, len(self.events)):
            return False
        self.events += stretch.events
        return True


class EmbeddedHub:
    """Past `capacity`, the oldest game that has no player makes room for a new one."""

    def __init__(self, lease: float, capacity: int) -> None:
        self._lease, self._capacity = lease, capacity
        self._links: dict[str, _Link] = {}
        self._spectators: dict[str, int] = {}
        self._listeners: dict[str, Listener] = {}
        self._last_owner = 0

    async def claim(self, token: str) -> int:
        self._last_owner += 1
        link = self._opened(token)
        link.owner = self._last_owner
        link.kept_until = max(link.kept_until, time.monotonic() + self._lease)
        return link.owner

    async def write(self, token: str, post: Post, keep: float) -> Summary:
        link, now = self._opened(token), time.monotonic()
        if post.owner >= link.owner:
            before = link.present_until > now, link.nickname, link.ended
            changed = before != (post.present, post.nickname, post.ended)
            taken = post.stretch is not None and link.take(post.stretch)
            link.owner, link.nickname, link.ended = post.owner, post.nickname, post.ended
            link.site = post.site
            link.present_until = now + self._lease * post.present
            link.kept_until = link.present_until + keep
            if (changed or taken) and (listener := self._listeners.get(token)):
                listener(post)
            if link.kept_until <= now:
                del self._links[token]
        return self._summary(token)

    async def read(self, token: str, pause: Pause = no_pause) -> Stretch | None:
        link = self._kept(token)
        return Stretch(link.game, tuple(link.events)) if link and link.events else None

    async def attend(self, token: str, spectators: int) -> Summary:
        self._spectators[token] = spectators
        if not spectators:
            del self._spectators[token]
        return self._summary(token)

    async def listen(self, token: str, listener: Listener | None) -> None:
        if listener is None:
            del self._listeners[token]
        else:
            self._listeners[token] = listener

    async def healthy(self) -> bool:
        return True

    async def run(self) -> None:
        while True:
            await asyncio.sleep(self._lease)
            now = time.monotonic()
            self._links = {key: link for key, link in self._links.items() if link.kept_until > now}

    def _kept(self, token: str) -> _Link | None:
        link = self._links.get(token)
        return link if link and link.kept_until > time.monotonic() else None

    def _opened(self, token: str) -> _Link:
        link, now = self._kept(token), time.monotonic()
        if link is None:
            self._links.pop(token, None)
            if len(self._links) >= self._capacity:
                idle = (key for key, other in self._links.items() if other.present_until <= now)
                self._links.pop(next(idle, token), None)
            link = self._links[token] = _Link(kept_until=now + self._lease)
        return link

    def _summary(self, token: str) -> Summary:
        link, watching = self._kept(token), self._spectators.get(token, 0)
        if link is None:
            return Summary(watching=watching)
        present, end = link.present_until > time.monotonic(), len(link.events)
        return Summary(
            link.owner, link.nickname, present, link.game, end, watching, link.ended, link.site
        )
