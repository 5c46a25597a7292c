"""The SQLite file, and what happens when it is old, damaged, too new or out of reach."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from golf_core import Cause, GolfError
from golf_storage import tables
from golf_storage.files import detail_of
from golf_storage.recovery import Recovered, recover
from golf_storage.remains import remains_in, remains_of

_Answer = TypeVar("_Answer")

# Writes happen between frames, so another window's lock is not waited on for long.
_LOCK_SECONDS = 1.0
_TRIES = 3  # as it is, with the index rebuilt, and in a new file


class StoreTrouble(Cause):
    RECORDS_UNAVAILABLE = "games are not being saved in {path} ({detail}); you can play on"
    RECORDS_DAMAGED = (
        "a records file was damaged. Games carried over: {carried}. "
        "Games that could not be read whole: {lost}. The file is kept as {path}"
    )
    RECORDS_TOO_NEW = "{path} is from a newer version of the game, so games are not being saved"
    GAME_DAMAGED = "saved games that could not be read whole: {lost}. What is left is in {path}"


class Database:
    def __init__(self, path: Path, notify: Callable[[GolfError], object]) -> None:
        self.path = path
        self._notify = notify
        self._connection: sqlite3.Connection | None = None
        self._reported: set[Cause] = set()

    def run(self, work: Callable[[sqlite3.Connection], _Answer]) -> _Answer | None:
        """Damage is mended and `work` tried again. Other trouble gives a notice, and None."""
        rebuild = False
        for _ in range(_TRIES):
            try:
                return work(self._connect(rebuild=rebuild))
            except GolfError as trouble:
                self._report(trouble)
                break
            except (sqlite3.Error, OSError, UnicodeError, tables.DamagedEntry) as error:
                self.close()
                if not _is_damage(error) or (rebuild and not self._set_aside()):
                    self._report(self._unavailable(error))
                    break
                rebuild = True
        return None

    def write(self, work: Callable[[sqlite3.Connection], object]) -> bool:
        """All of it or none. Whether it was written."""

        def in_transaction(connection: sqlite3.Connection) -> bool:
            with _transaction(connection):
                work(connection)
            self._reported.discard(StoreTrouble.RECORDS_UNAVAILABLE)
            return True

        return bool(self.run(in_transaction))

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _connect(self, *, rebuild: bool) -> sqlite3.Connection:
        """Opened on demand, so that saving resumes by itself once the trouble has passed."""
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(self.path, timeout=_LOCK_SECONDS, isolation_level=None)
            self._connection, connection.text_factory = connection, bytes
            self._prepare(connection, rebuild=rebuild)
            self._carry_over(connection)
        return self._connection

    def _prepare(self, connection: sqlite3.Connection, *, rebuild: bool) -> None:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > tables.VERSION:
            self.close()
            raise GolfError(StoreTrouble.RECORDS_TOO_NEW, path=self.path)
        rebuild = rebuild or version < tables.VERSION
        # The logs are most of the file, and each is checked when it is opened.
        for scope in ["1"] if rebuild else tables.SHELF:
            if connection.execute(f"PRAGMA integrity_check({scope})").fetchone() != (b"ok",):
                raise tables.DamagedEntry
        # Two new windows may race to switch it on; the loser finds it done.
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA journal_mode = WAL")
        # With WAL this survives a kill, without waiting for the disk on every move.
        connection.execute("PRAGMA synchronous = NORMAL")
        # A friend who was removed is not to be found again among a damaged file's bytes.
        connection.execute("PRAGMA secure_delete = ON")
        if rebuild:
            self._rebuild(connection)

    def _rebuild(self, connection: sqlite3.Connection) -> None:
        """This is also how a new file gets its tables, and an old one today's."""
        with _transaction(connection):
            connection.execute(tables.SCHEMA[0])
            recovered = recover(remains_in(connection))
            for table in tables.SHELF:
                connection.execute(f"DROP TABLE IF EXISTS {table}")
            for statement in tables.SCHEMA:
                connection.execute(statement)
            _write(connection, recovered)
        if recovered.lost:
            self._notify(GolfError(StoreTrouble.GAME_DAMAGED, path=self.path, lost=recovered.lost))

    def _carry_over(self, connection: sqlite3.Connection) -> None:
        """From every file that was set aside, by this release or an earlier one."""
        done = {name for (name,) in connection.execute("SELECT file FROM salvaged")}
        for path in sorted(self.path.parent.glob(f"{self.path.stem}-damaged-*{self.path.suffix}")):
            if path.name.encode() in done or (found := salvage(path)) is None:
                continue
            with _transaction(connection):
                _write(connection, found)
                connection.execute("REPLACE INTO salvaged VALUES (?)", (path.name,))
            counts = {"carried": len(found.shelf.games), "lost": found.lost}
            self._notify(GolfError(StoreTrouble.RECORDS_DAMAGED, path=path, **counts))

    def _set_aside(self) -> bool:
        kept = self.path.with_stem(f"{self.path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}")
        try:
            for companion in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{companion}").rename(f"{kept}{companion}")
        except OSError:
            return False
        return True

    def _unavailable(self, error: Exception) -> GolfError:
        return GolfError(StoreTrouble.RECORDS_UNAVAILABLE, path=self.path, detail=detail_of(error))

    def _report(self, trouble: GolfError) -> None:
        """Once for each spell of trouble, not once for every move."""
        if trouble.cause not in self._reported:
            self._reported.add(trouble.cause)
            self._notify(trouble)


def salvage(path: Path) -> Recovered | None:
    """What a file's bytes hold, or None if even they cannot be read."""
    try:
        return recover(remains_of(path))
    except OSError:
        return None


@contextmanager
def _transaction(connection: sqlite3.Connection) -> Iterator[None]:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def _write(connection: sqlite3.Connection, recovered: Recovered) -> None:
    """A log that is here already, and as long, may have been played on since."""
    lengths = {stream.name: stream.length for stream in tables.read_streams(connection)}
    streams = [
        stream for stream in recovered.streams if stream.length > lengths.get(stream.name, -1)
    ]
    for stream in streams:
        tables.write_events(connection, stream.name, recovered.logs[stream.name])
    tables.write_streams(connection, streams)
    tables.write_changes(connection, recovered.changes)


def _is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.Error):
        # The low byte is the primary code. SQLITE_ERROR here means that a table or column is gone.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return not isinstance(error, OSError)
