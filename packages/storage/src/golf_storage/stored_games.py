"""`golf_play`'s saved games, in SQLite."""

import secrets
import sqlite3
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from weakref import WeakKeyDictionary

from golf_core import Game, GolfError, decode_event
from golf_play.results import GameResult
from golf_play.saved_games import GamesInMemory
from golf_play.shelf import Brief, Changes, Shelf
from golf_storage import tables
from golf_storage.database import Database, salvage
from golf_storage.folder import data_folder
from golf_storage.tables import Stream


class StoredGames:
    """Disk trouble never raises: it goes to `notify`, and play goes on. Use it from one thread.

    What could not be written is remembered, and written with the next change.
    """

    def __init__(self, notify: Callable[[GolfError], object], folder: Path | None = None) -> None:
        self._database = Database((folder or data_folder()) / "games.sqlite", notify)
        self._written: WeakKeyDictionary[Game, Stream] = WeakKeyDictionary()
        self._unsaved_games: dict[Game, Brief] = {}
        self._unsaved_changes: list[Changes] = []
        self._edition: object = None
        self._shelf = Shelf()

    def shelf(self) -> Shelf:
        shelf = self._database.run(self._read_shelf) or self._unopened.shelf()
        for changes in self._unsaved_changes:
            shelf = shelf.after(changes)
        return (
            shelf.after(Changes(), self._unsaved_games.values()) if self._unsaved_games else shelf
        )

    def load(self, id: str, clock: Callable[[], float]) -> Game | None:
        for unsaved, brief in list(self._unsaved_games.items()):
            if brief.id == id and not self._catch_up():
                return Game(unsaved.events, clock=clock)
        found = self._database.run(partial(self._load, id, clock))
        return self._unopened.load(id, clock) if found is None else next(iter(found), None)

    def save(self, game: Game, brief: Brief, result: GameResult | None = None) -> None:
        self._unsaved_games[game] = brief
        self._unsaved_changes += [Changes((result,))] if result else []
        self._catch_up()

    def change(self, changes: Changes) -> None:
        if changes != Changes():
            self._unsaved_changes.append(changes)
            self._catch_up()

    def close(self) -> None:
        """Makes a last try at anything that could not be written."""
        if self._unsaved_games or self._unsaved_changes:
            self._catch_up()
        self._database.close()

    @cached_property
    def _unopened(self) -> GamesInMemory:
        """A file that SQLite cannot open, as in a read-only folder, still shows its records."""
        found = salvage(self._database.path)
        if found is None:
            return GamesInMemory()
        by_touch = sorted(found.streams, key=_touched)
        return GamesInMemory(
            found.shelf, {s.brief.id: found.logs[s.name] for s in by_touch if s.brief}
        )

    def _read_shelf(self, connection: sqlite3.Connection) -> Shelf:
        if (edition := tables.edition(connection)) != self._edition:
            self._shelf, self._edition = tables.read_shelf(connection), edition
        return self._shelf

    def _load(
        self, id: str, clock: Callable[[], float], connection: sqlite3.Connection
    ) -> list[Game]:
        streams = [s for s in tables.read_streams(connection) if s.brief and s.brief.id == id]
        if not streams:
            return []
        stream = max(streams, key=_touched)
        try:
            game = Game(map(decode_event, tables.read_log(connection, stream)), clock=clock)
        except GolfError:
            raise tables.DamagedEntry from None
        if (game.state.start.id, game.state.seq + 1) != (id, stream.length):
            raise tables.DamagedEntry
        self._written[game] = stream
        return [game]

    def _catch_up(self) -> bool:
        streams: dict[Game, Stream] = {}

        def write(connection: sqlite3.Connection) -> None:
            for game, brief in self._unsaved_games.items():
                streams[game] = self._write_game(connection, game, brief)
            for changes in self._unsaved_changes:
                tables.write_changes(connection, changes)

        if not self._database.write(write):
            return False
        self._written.update(streams)
        self._unsaved_games, self._unsaved_changes = {}, []
        return True

    def _write_game(self, connection: sqlite3.Connection, game: Game, brief: Brief) -> Stream:
        before, events = self._written.get(game), game.events
        if before is None or tables.stored_length(connection, before.name) != before.length:
            # The game is new, or another window moved in this same game. In a stream of its own
            # nothing is lost, and the records still count the game's id once.
            before = Stream(secrets.token_hex(8), 0, None)
        stream = Stream(before.name, len(events), brief)
        tables.write_events(connection, stream.name, events[before.length :])
        tables.write_streams(connection, [stream])
        return stream


def _touched(stream: Stream) -> int:
    return stream.brief.touched if stream.brief else 0
