"""What a hub promises. It checks no rule, and it may lose everything: publishers write again."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

from msgspec import Struct

from golf_core import Event
from golf_server.budgets import Pause, no_pause


class HubDown(Exception):
    """The broker is out of reach. What was asked may or may not have been done."""


class Stretch(Struct, frozen=True, array_like=True):
    """Part of a game's log, never empty. One that starts at `seq` 0 replaces what a link held."""

    game: int
    events: tuple[Event, ...]

    @property
    def start(self) -> int:
        return self.events[0].seq

    @property
    def end(self) -> int:
        return self.events[-1].seq + 1


class Post(Struct, frozen=True, array_like=True):
    """Word from a link's publisher. Without a stretch it is only a heartbeat or a goodbye."""

    owner: int
    nickname: str
    present: bool
    stretch: Stretch | None
    at: float  # when its first event reached a server, by the wall clock
    ended: bool = False  # the player has stopped on purpose, and is not to be waited for
    site: str = ""  # the static site that the player is on


class Summary(Struct, frozen=True):
    """How a link stands. `game` is 0 when it has none, and `end` is the length of the log."""

    owner: int = 0
    nickname: str = ""
    present: bool = False
    game: int = 0
    end: int = 0
    watching: int = 0
    ended: bool = False
    site: str = ""


# None means that posts may have been missed.
Listener: TypeAlias = Callable[[Post | None], object]


class Hub(Protocol):
    """Presence and spectator counts lapse after a lease, so a dead server's do not linger."""

    async def claim(self, token: str) -> int:
        """An owner's number above every earlier one, even if the hub has lost those."""

    async def write(self, token: str, post: Post, keep: float) -> Summary:
        """Take the post unless a later owner has claimed the link, and keep it `keep` seconds.

        A stretch that neither starts a log nor continues the one held is left out.
        """

    async def read(self, token: str, pause: Pause = no_pause) -> Stretch | None:
        """The whole log of the link's game. A long one may be read in steps."""

    async def attend(self, token: str, spectators: int) -> Summary:
        """Report how many are watching the link on this server."""

    async def listen(self, token: str, listener: Listener | None) -> None:
        """Tell `listener` each post that brings events or changes presence. None stops that."""

    async def healthy(self) -> bool: ...

    async def run(self) -> None:
        """The hub's own upkeep, until cancelled."""
