"""The SQLite file: its schema, and what happens when it is damaged, too new or out of reach."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

import msgspec

from golf_core import Cause, GolfError
from golf_storage.files import detail_of

_VERSION = 1
# `events` is the truth. `streams` is worked out from it in the same transaction, for quick lookups;
# the one thing it adds is the date of a game's first finish, inside `outcome`.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS events (
    stream TEXT NOT NULL, seq INTEGER NOT NULL, event TEXT NOT NULL, PRIMARY KEY (stream, seq)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS streams (
    stream TEXT PRIMARY KEY, mode TEXT NOT NULL, course TEXT NOT NULL, length INTEGER NOT NULL,
    finished INTEGER NOT NULL, outcome TEXT, touched INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS streams_by_touch ON streams (touched);
CREATE INDEX IF NOT EXISTS streams_by_mode ON streams (mode, touched);
CREATE INDEX IF NOT EXISTS streams_by_course ON streams (course);
PRAGMA user_version = {_VERSION};
COMMIT;
"""
# Writes happen between frames, so another window's lock is not waited on for long.
_LOCK_SECONDS = 1.0


class StoreTrouble(Cause):
    RECORDS_UNAVAILABLE = "games are not being saved in {path} ({detail}); you can play on"
    RECORDS_DAMAGED = "the records file was damaged; it is kept as {path}, and a new one begins"
    RECORDS_TOO_NEW = "{path} is from a newer version of the game, so games are not being saved"
    GAME_DAMAGED = "a saved game is damaged and cannot be opened; it is kept in {path}"


class Database:
    def __init__(self, path: Path, notify: Callable[[GolfError], object]) -> None:
        self.path = path
        self._notify = notify
        self._connection: sqlite3.Connection | None = None
        self._reported: set[Cause] = set()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Trouble inside the block becomes a notice, and the code after the block runs."""
        try:
            yield
        except GolfError as trouble:
            self._report(trouble)
        except (sqlite3.Error, OSError, msgspec.DecodeError, UnicodeError) as error:
            self.close()
            self._report(self._set_aside() if _is_damage(error) else self._unavailable(error))

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        connection = self.connection()
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection
        self._reported.discard(StoreTrouble.RECORDS_UNAVAILABLE)

    def connection(self) -> sqlite3.Connection:
        """Opened on demand, so that saving resumes by itself once the trouble has passed."""
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self.path, _LOCK_SECONDS, isolation_level=None)
            self._prepare(self._connection)
        return self._connection

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _prepare(self, connection: sqlite3.Connection) -> None:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > _VERSION:
            self.close()
            raise GolfError(StoreTrouble.RECORDS_TOO_NEW, path=self.path)
        # Two new windows may race to switch it on; the loser finds it done.
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA journal_mode = WAL")
        # With WAL this survives a kill, without waiting for the disk on every move.
        connection.execute("PRAGMA synchronous = NORMAL")
        if version < _VERSION:
            connection.executescript(_SCHEMA)

    def _set_aside(self) -> GolfError:
        kept = self.path.with_stem(f"{self.path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}")
        try:
            for companion in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{companion}").rename(f"{kept}{companion}")
        except OSError as error:
            return self._unavailable(error)
        return GolfError(StoreTrouble.RECORDS_DAMAGED, path=kept)

    def _unavailable(self, error: Exception) -> GolfError:
        return GolfError(StoreTrouble.RECORDS_UNAVAILABLE, path=self.path, detail=detail_of(error))

    def _report(self, trouble: GolfError) -> None:
        """Once for each spell of trouble, not once for every move."""
        if trouble.cause not in self._reported:
            self._reported.add(trouble.cause)
            self._notify(trouble)


def _is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.Error):
        # The low byte is the primary code. SQLITE_ERROR here means that a table or column is gone.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return not isinstance(error, OSError)
