"""A player's journal and logs, in SQLite. It is `golf_play`'s `Store`."""

import secrets
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import filterfalse
from pathlib import Path
from typing import TypeVar
from weakref import WeakKeyDictionary

from golf_core import Event, Game, GolfError, encode_event
from golf_play.journal.store import Brief
from golf_storage import tables
from golf_storage.database import Database, StoreTrouble
from golf_storage.folder import data_folder
from golf_storage.recovery import Recovered, log_of, longest_game, missing_finishes, recover
from golf_storage.remains import Remains, remains_in, remains_of
from golf_storage.tables import Log

_Answer = TypeVar("_Answer")


@dataclass(eq=False)
class _Played:
    """A game that was opened in this run. The file has had `written` of its events."""

    stream: str
    events: Sequence[Event]
    brief: Brief
    written: int = 0


class StoredGames:
    """Disk trouble never raises: it goes to `notify`, and play goes on. Use it from one thread.

    It remembers every fact that it has seen and every game that it has opened. So what could not be
    written is written later, and a file that had to be replaced gets all of it again.
    """

    def __init__(self, notify: Callable[[GolfError], object], folder: Path | None = None) -> None:
        self._notify = notify
        self._database = Database((folder or data_folder()) / "games.sqlite", notify)
        self._lines: list[bytes] = []
        self._known: set[bytes] = set()
        self._damaged: set[bytes] = set()
        self._played: list[_Played] = []
        self._games: WeakKeyDictionary[Game, _Played] = WeakKeyDictionary()
        self._connection = self._rows_read = 0
        self._has_appended = False
        # What the file lacks. The dicts are ordered sets.
        self._unsaved_lines: dict[bytes, None] = {}
        self._unsaved_games: dict[_Played, None] = {}
        self._unsalvaged: list[Path] = []
        self._recovered: dict[Path, Recovered] = {}

    def read(self, skip: int = 0) -> Sequence[bytes]:
        self._catch_up()
        return self._lines[skip:]

    def append(self, lines: Sequence[bytes]) -> bool:
        self._learn(lines)
        self._has_appended = True
        return self._catch_up()

    def set_aside(self, lines: Sequence[bytes]) -> None:
        damaged = set(lines) - self._damaged
        if not damaged:
            return
        self._damaged |= damaged
        self._database.run(lambda sql: tables.set_facts_aside(sql, damaged), writes=True)
        self._tell(StoreTrouble.FACTS_DAMAGED, facts=len(damaged))
        self.append(self._ask(self._finishes_from_logs) or [])

    def unfinished(self) -> Iterable[Brief]:
        return list(filter(tables.is_unfinished, self._briefs(tables.unfinished_logs)))

    def briefs(self) -> list[Brief]:
        """Of every game that has a log, the latest first."""
        return self._briefs(tables.read_logs)

    def load(self, id: str, clock: Callable[[], float]) -> Game | None:
        found = self._ask(partial(_latest_log, id)) or []
        if unsaved := [played for played in self._unsaved_games if played.brief.id == id]:
            return Game(max(unsaved, key=lambda played: played.brief.order).events, clock=clock)
        found += [
            (log, lines) for log, lines in self._recovered_logs().items() if _game_of(log) == id
        ]
        if not found:
            return None
        log, lines = max(found, key=lambda each: _order_of(each[0]))
        game = longest_game(lines, id)
        if game is None or game.state.seq + 1 < log.length:
            log = log_of(log.stream, game, _order_of(log))
            self._database.run(lambda sql: tables.write_log(sql, log), writes=True)
            self._tell(StoreTrouble.GAME_DAMAGED, lost=1)
        if game and log.brief:
            game = Game(game.events, clock=clock)
            self._hold(game, _Played(log.stream, game.events, log.brief, log.length))
        return game

    def save(self, game: Game, brief: Brief) -> None:
        played = self._games.get(game) or self._hold(game, _Played(_new_stream(), (), brief))
        played.events, played.brief = game.events, brief
        self._unsaved_games[played] = None
        self._catch_up()

    def close(self) -> None:
        """Makes a last try at anything that could not be written."""
        self._database.close()
        if self._played or self._has_appended:
            # SQLite's cache can hide damage for as long as a connection lasts. A new one sees it.
            self._catch_up()
            self._database.close()

    def _briefs(self, query: Callable[[sqlite3.Connection], list[Log]]) -> list[Brief]:
        logs = [*(self._ask(query) or []), *self._recovered_logs()]
        briefs = [log.brief for log in logs if log.brief] + [p.brief for p in self._unsaved_games]
        latest = {brief.id: brief for brief in sorted(briefs, key=lambda brief: brief.order)}
        return sorted(latest.values(), key=lambda brief: -brief.order)

    def _ask(self, query: Callable[[sqlite3.Connection], _Answer]) -> _Answer | None:
        self._catch_up()
        answer = self._database.run(query)
        if self._connection == self._database.connections:
            return answer
        self._catch_up()  # The query met damage, so the new file is still empty.
        return self._database.run(query)

    def _catch_up(self) -> bool:
        """Reads what is new, and writes what is missing. Says whether all is in the file."""
        if self._database.run(self._read_new) is None:
            self._read_without_sqlite()
            return False
        if self._unsaved_lines or self._unsaved_games or self._unsalvaged:
            streams = self._database.run(self._write, writes=True)
            if streams is None:
                self._read_without_sqlite()
                return False
            self._note_written(streams)
        self._recovered = {}
        return True

    def _read_new(self, sql: sqlite3.Connection) -> bool:
        if self._connection != self._database.connections:
            done, files = tables.salvaged_files(sql), self._database.files()
            self._unsalvaged = [file for file in files if file.name.encode() not in done]
            self._unsaved_lines = dict.fromkeys(self._lines)
            self._unsaved_games = dict.fromkeys(self._played)
            self._connection, self._rows_read = self._database.connections, 0
        lines, self._rows_read = tables.read_facts(sql, self._rows_read)
        self._learn(lines, unsaved=False)
        for line in lines if self._unsaved_lines else ():
            self._unsaved_lines.pop(line, None)
        return True

    def _write(self, sql: sqlite3.Connection) -> dict[_Played, str]:
        """Returns the stream that each game went to."""
        self._read_new(sql)
        for path in self._unsalvaged:
            found = self._recovered.get(path)
            if path == self._database.path and not (found and found.in_place):
                self._recover(path, remains_in(sql))
            elif found is None:
                with suppress(OSError):
                    self._recover(path, remains_of(path))
            if found := self._recovered.get(path):
                _write_recovered(sql, found)
                tables.note_salvaged(sql, path.name)
        if lines := [line for line in self._unsaved_lines if line not in self._damaged]:
            tables.write_facts(sql, lines)
        return {played: _write_game(sql, played) for played in self._unsaved_games}

    def _note_written(self, streams: dict[_Played, str]) -> None:
        for played, stream in streams.items():
            played.stream, played.written = stream, len(played.events)
        salvaged = [path for path in self._unsalvaged if path in self._recovered]
        self._unsaved_lines, self._unsaved_games, self._unsalvaged = {}, {}, []
        for path in salvaged:
            found = self._recovered[path]
            if path != self._database.path:
                counts = {"carried": found.games, "lost": found.lost, "facts": found.facts_lost}
                self._notify(GolfError(StoreTrouble.RECORDS_DAMAGED, path=path, **counts))
                continue
            if found.lost:
                self._tell(StoreTrouble.GAME_DAMAGED, lost=found.lost)
            if found.facts_lost:
                self._tell(StoreTrouble.FACTS_DAMAGED, facts=found.facts_lost)

    def _read_without_sqlite(self) -> None:
        """Files that cannot be opened or carried over, as on a full disk, still show records."""
        for path in self._unsalvaged if self._connection else self._database.files():
            if path not in self._recovered:
                self._database.close()  # Reading an open file's bytes would drop SQLite's locks.
                with suppress(OSError):
                    self._recover(path, remains_of(path))

    def _recover(self, path: Path, remains: Remains) -> None:
        """Slow, so what it finds is kept until it has been written."""
        self._recovered[path] = recover(remains, self._lines)
        self._learn(self._recovered[path].lines)

    def _recovered_logs(self) -> dict[Log, list[bytes]]:
        return {log: lines for each in self._recovered.values() for log, lines in each.logs.items()}

    def _finishes_from_logs(self, sql: sqlite3.Connection) -> list[bytes]:
        logs = tables.read_logs(sql)
        return missing_finishes(logs, partial(tables.read_events, sql), self._lines)

    def _learn(self, lines: Iterable[bytes], *, unsaved: bool = True) -> None:
        new = dict.fromkeys(filterfalse(self._known.__contains__, lines))
        self._known.update(new)
        self._lines += new
        if unsaved:
            self._unsaved_lines |= new

    def _hold(self, game: Game, played: _Played) -> _Played:
        self._games[game] = played
        self._played.append(played)
        return played

    def _tell(self, trouble: StoreTrouble, **counts: int) -> None:
        self._notify(GolfError(trouble, path=self._database.path, **counts))


def _latest_log(game: str, sql: sqlite3.Connection) -> list[tuple[Log, list[bytes]]]:
    return [(log, tables.read_events(sql, log)) for log in tables.read_logs(sql, game)[-1:]]


def _write_game(sql: sqlite3.Connection, played: _Played) -> str:
    stream, written = played.stream, played.written
    stored = tables.stored_length(sql, stream)
    if stored > written == len(played.events):
        return stream
    if stored > written:
        # Another window moved in this same game. In a stream of its own nothing is lost, and the
        # records still count the game once.
        stream = _new_stream()
    new = played.events[written if stored == written else 0 :]
    log = Log(stream, len(played.events), played.brief)
    tables.write_log(sql, log, [encode_event(event) for event in new])
    return stream


def _write_recovered(sql: sqlite3.Connection, found: Recovered) -> None:
    """A log that is here already, and as long, may have been played on since."""
    lengths = {log.stream: log.length for log in tables.read_logs(sql)}
    for log, lines in found.logs.items():
        if log.length > lengths.get(log.stream, -1):
            tables.write_log(sql, log, () if found.in_place else lines)


def _game_of(log: Log) -> str | None:
    return log.brief.id if log.brief else None


def _order_of(log: Log) -> int:
    return log.brief.order if log.brief else 0


def _new_stream() -> str:
    return secrets.token_hex(8)
