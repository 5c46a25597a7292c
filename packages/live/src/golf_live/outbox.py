"""What a publisher has still to send. The player's thread fills it, and the network's drains it."""

from collections.abc import Iterable
from dataclasses import dataclass
from threading import Lock

from golf_core import Event
from golf_live.messages import MAX_BATCH, Begin, Events


@dataclass
class _Log:
    events: list[Event]
    sent: int | None = None  # None until this connection has begun the game


class Outbox:
    def __init__(self, games: int) -> None:
        self._lock = Lock()
        self._games = games
        self._log: _Log | None = None

    @property
    def games(self) -> int:
        """The number of the latest game."""
        return self._games

    def start_game(self, events: Iterable[Event]) -> None:
        with self._lock:
            self._games += 1
            self._log = _Log(list(events))

    def add(self, event: Event) -> None:
        with self._lock:
            if self._log is not None:
                self._log.events.append(event)

    def count_from(self, game: int) -> None:
        """The server has seen this link reach `game`, so our own count was behind."""
        with self._lock:
            self._games = max(self._games, game)

    def rewind(self) -> None:
        """A new connection starts from nothing, as its server may have."""
        with self._lock:
            if self._log is not None:
                self._log.sent = None

    def empty(self) -> None:
        with self._lock:
            self._log = None

    def take(self) -> Begin | Events | None:
        with self._lock:
            log = self._log
            if log is None or log.sent == len(log.events):
                return None
            if log.sent is None:
                log.sent = 0
                return Begin(self._games, seq=len(log.events) - 1)
            batch = log.events[log.sent : log.sent + MAX_BATCH]
            log.sent += len(batch)
            return Events(tuple(batch))
