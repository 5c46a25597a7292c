"""What `Player` needs of the place where games are kept, and a place that is only memory."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from golf_core import Event, Game
from golf_play.results import GameResult
from golf_play.shelf import Brief, Changes, Shelf


class SavedGames(Protocol):
    """It keeps what it is given and decides nothing. Its own trouble never raises."""

    def shelf(self) -> Shelf: ...

    def load(self, id: str, clock: Callable[[], float]) -> Game | None:
        """The game from its log, or None if that is not kept or cannot be read."""

    def save(self, game: Game, brief: Brief, result: GameResult | None = None) -> None:
        """Called when a game begins, and after each of its events. See `Changes` for `result`."""

    def change(self, changes: Changes) -> None: ...


class GamesInMemory:
    def __init__(
        self, shelf: Shelf | None = None, logs: Mapping[str, Sequence[Event]] | None = None
    ) -> None:
        self._shelf, self._logs = shelf or Shelf(), dict(logs or {})

    def shelf(self) -> Shelf:
        return self._shelf

    def load(self, id: str, clock: Callable[[], float]) -> Game | None:
        return Game(self._logs[id], clock=clock) if id in self._logs else None

    def save(self, game: Game, brief: Brief, result: GameResult | None = None) -> None:
        self._logs[brief.id] = game.events
        self._shelf = self._shelf.after(Changes((result,) if result else ()), [brief])

    def change(self, changes: Changes) -> None:
        self._shelf = self._shelf.after(changes)
