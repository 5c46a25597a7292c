"""The first release's way to a player's games, kept for programs that were written against it.

It forwards to `golf_play.Player`, which is what the game itself uses.
"""

import time
import uuid
from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime
from pathlib import Path

from msgspec import Struct

from golf_core import Course, Event, Game, GolfError, Outcome, Records, State
from golf_play import Player
from golf_play.openings import Opening
from golf_storage.stored_games import StoredGames


class SavedGame(Struct, frozen=True):
    """`Game(saved.events)` replays it without touching the records."""

    stream: str
    events: Sequence[Event]
    state: State
    outcome: Outcome | None


class Store:
    def __init__(
        self,
        notify: Callable[[GolfError], object],
        *,
        folder: Path | None = None,
        today: Callable[[], date] = date.today,
        games: StoredGames | None = None,
    ) -> None:
        self._games = games or StoredGames(notify, folder)
        self._player = Player(
            self._games, now=lambda: datetime.combine(today(), datetime.now().time())
        )

    def begin(self, course: Course) -> Game:
        """A new game, saved from now on. A date's daily is one game, so it is reopened instead."""
        return self.resume(course) if course.daily else self._player.begin_afresh(Opening(course))

    def resume(self, course: Course) -> Game:
        return self._player.begin(Opening(course))

    def reopen(self, saved: SavedGame) -> Game:
        kept = self._games.shelf().game(saved.state.start.id)
        return self._player.take_up(kept.id) if kept else self._player.adopt(saved.events)

    def practice(self, course: Course) -> Game:
        id, today = uuid.uuid4().hex, self._player.today
        return Game.start(course, id=id, began=today, practice=True, clock=time.monotonic)

    def unfinished(self) -> list[SavedGame]:
        """Each mode's latest game if it is unfinished, the newest first."""
        games = self._games.shelf().games
        latest = {game.mode: game for game in reversed(games)}
        return self._saved(g.id for g in games if g is latest[g.mode] and not g.finished)

    def past_games(self, limit: int, offset: int = 0) -> list[SavedGame]:
        shelf = self._games.shelf()
        scored = {result.id for result in shelf.results}
        return self._saved([g.id for g in shelf.games if g.id in scored][offset : offset + limit])

    def daily(self, day: date) -> SavedGame | None:
        shelf = self._games.shelf()
        games = [game.id for game in shelf.games if game.daily == day]
        return next(iter(self._saved(sorted(games, key=lambda id: not shelf.result(id))[:1])), None)

    def records(self) -> Records:
        return self._player.progress().records

    def close(self) -> None:
        self._games.close()

    def _saved(self, ids: Iterable[str]) -> list[SavedGame]:
        outcomes = {result.id: result.outcome for result in self._games.shelf().results}
        games = {id: self._games.load(id, time.monotonic) for id in ids}
        return [
            SavedGame(id, list(g.events), g.state, outcomes.get(id)) for id, g in games.items() if g
        ]
