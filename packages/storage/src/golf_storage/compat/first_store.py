"""The first release's way to a player's games, kept for programs that were written against it.

It forwards to `golf_play.Player`, which is what the game itself uses.
"""

import time
import uuid
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime
from typing import Protocol

from msgspec import Struct

from golf_core import Course, Event, Game, GolfError, Outcome, Records, State, tally
from golf_play import Player
from golf_play.commands import Begin, TakeUp
from golf_play.games.keeping import keep
from golf_play.journal.store import Brief, Store


class SavedGame(Struct, frozen=True):
    """`Game(saved.events)` replays it without touching the records."""

    stream: str
    events: Sequence[Event]
    state: State
    outcome: Outcome | None


class _Games(Store, Protocol):
    def briefs(self) -> list[Brief]: ...

    def close(self) -> None: ...


class FirstStore:
    def __init__(self, games: _Games, today: Callable[[], date]) -> None:
        self._games, self._today = games, today
        self._player = Player(
            self._games, now=lambda: datetime.combine(today(), datetime.now().time())
        )

    def begin(self, course: Course) -> Game:
        """A new game, saved from now on. A date's daily is one game, so it is reopened instead."""
        game: Game = self._player.do(Begin(course, afresh=not course.daily))
        return game

    def resume(self, course: Course) -> Game:
        game: Game = self._player.do(Begin(course))
        return game

    def reopen(self, saved: SavedGame) -> Game:
        with suppress(GolfError):
            game: Game = self._player.do(TakeUp(saved.state.start.id))
            return game
        return keep(self._player.context, Game(saved.events, clock=time.monotonic), is_new=True)

    def practice(self, course: Course) -> Game:
        id, today = uuid.uuid4().hex, self._today()
        return Game.start(course, id=id, began=today, practice=True, clock=time.monotonic)

    def unfinished(self) -> list[SavedGame]:
        """Each mode's latest game if it is unfinished, the newest first."""
        briefs = self._games.briefs()
        latest = {brief.course.mode: brief for brief in reversed(briefs)}
        return self._saved(b.id for b in briefs if b is latest[b.course.mode] and not b.finished)

    def past_games(self, limit: int, offset: int = 0) -> list[SavedGame]:
        scored = self._player.context.journal.games.by_id
        ids = [brief.id for brief in self._games.briefs() if brief.id in scored]
        return self._saved(ids[offset : offset + limit])

    def daily(self, day: date) -> SavedGame | None:
        record = self._player.context.journal.games.daily(day)
        begun = (brief.id for brief in self._games.briefs() if brief.course.daily == day)
        return next(iter(self._saved([record.id] if record else begun)), None)

    def records(self) -> Records:
        games = self._player.context.journal.games.oldest_first()
        return tally((record.outcome for record in games), self._today())

    def close(self) -> None:
        self._games.close()

    def _saved(self, ids: Iterable[str]) -> list[SavedGame]:
        records = self._player.context.journal.games.by_id
        games = {id: self._games.load(id, time.monotonic) for id in ids}
        return [
            SavedGame(
                id, list(game.events), game.state, records[id].outcome if id in records else None
            )
            for id, game in games.items()
            if game
        ]
