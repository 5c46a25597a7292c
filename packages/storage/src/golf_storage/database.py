"""The SQLite file, and what happens when it is old, damaged, too new or out of reach."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from time import monotonic, thread_time
from typing import TypeVar

from golf_core import Cause, GolfError
from golf_storage import tables
from golf_storage.compat.old_tables import watch_old_tables
from golf_storage.files import detail_of

_Answer = TypeVar("_Answer")

# Writes happen between frames, so another window's lock is not waited on for long.
_LOCK_SECONDS = 1.0
_TRIES = 3  # as it is, in another copy's new file, and in a new file
# On a full disk, opening the file or a large write fails slowly, so it is not tried on every move.
_SLOW_SECONDS, _PAUSE_TIMES = 0.005, 100
# SQLITE_ERROR here means that a table or a column is gone.
_DAMAGE = (
    *(sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB),
    *(sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH),
)


class StoreTrouble(Cause):
    RECORDS_UNAVAILABLE = "games are not being saved in {path} ({detail}); you can play on"
    RECORDS_DAMAGED = (
        "a records file was damaged. Games carried over: {carried}. "
        "Games that could not be read whole: {lost}. "
        "Other entries lost, such as friends' results: {facts}. The file is kept as {path}"
    )
    RECORDS_TOO_NEW = "{path} is from a newer version of the game, so games are not being saved"
    GAME_DAMAGED = "saved games that could not be read whole: {lost}. What is left is in {path}"
    FACTS_DAMAGED = "damaged entries in your records: {facts}. They are set aside in {path}"


class Database:
    """`connections` rises with each new connection, which may be to another file."""

    def __init__(self, path: Path, notify: Callable[[GolfError], object]) -> None:
        self.path, self.connections = path, 0
        self._notify = notify
        self._connection: sqlite3.Connection | None = None
        self._file: object = None
        self._reported: set[Cause] = set()
        self._paused_until = 0.0

    def run(
        self, work: Callable[[sqlite3.Connection], _Answer], *, writes: bool = False
    ) -> _Answer | None:
        """In one transaction. A damaged file is set aside, and `work` is done in a new one.

        Other trouble gives a notice, and None.
        """
        if (writes or not self._connection) and monotonic() < self._paused_until:
            return None
        began = thread_time()
        for tries_left in reversed(range(_TRIES)):
            try:
                return self._run(work, writes)
            except GolfError as trouble:
                self._report(trouble)
                break
            except (sqlite3.Error, OSError, UnicodeError, tables.Damaged) as error:
                if not (_is_damage(error) and tries_left and self._set_aside()):
                    self._report(self._unavailable(error))
                    break
        if (spent := thread_time() - began) > _SLOW_SECONDS or not self._connection:
            self._paused_until = monotonic() + _PAUSE_TIMES * spent
        return None

    def close(self) -> None:
        """It opens again on demand."""
        self._paused_until = 0.0
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def files(self) -> list[Path]:
        """This one, and all that have been set aside, by this release or an earlier one."""
        damaged = self.path.parent.glob(f"{self.path.stem}-damaged-*{self.path.suffix}")
        return [self.path, *sorted(damaged)]

    def _run(self, work: Callable[[sqlite3.Connection], _Answer], writes: bool) -> _Answer:
        if self._is_replaced():
            self.close()
        with self._connection or self._connect() as connection:
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            answer = work(connection)
        # Another copy of the game may have set the file aside just before this was written.
        if self._is_replaced():
            raise tables.Damaged
        if writes:
            self._reported.discard(StoreTrouble.RECORDS_UNAVAILABLE)
        return answer

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self.path, timeout=_LOCK_SECONDS, isolation_level=None)
        self._file, connection.text_factory = _identity(self.path), bytes
        try:
            self._prepare(connection)
        except BaseException:
            connection.close()
            raise
        self._connection = connection
        self.connections += 1
        return connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > tables.VERSION:
            raise GolfError(StoreTrouble.RECORDS_TOO_NEW, path=self.path)
        # Two new windows may race to switch it on; the loser finds it done.
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA journal_mode = WAL")
        # With WAL this survives a kill, without waiting for the disk on every move.
        connection.execute("PRAGMA synchronous = NORMAL")
        with connection:
            connection.execute("BEGIN IMMEDIATE" if version < tables.VERSION else "BEGIN")
            if version < tables.VERSION:
                if connection.execute("PRAGMA integrity_check(1)").fetchone() != (b"ok",):
                    raise tables.Damaged
                tables.create(connection)
                watch_old_tables(connection, self.path.name)
            tables.check_logs(connection)

    def _is_replaced(self) -> bool:
        return _identity(self.path) != self._file

    def _set_aside(self) -> bool:
        """Whether the damaged file is out of the way. Another copy may have moved it first."""
        kept = self.path.with_stem(f"{self.path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}")
        self.close()
        try:
            for companion in () if self._is_replaced() else ("-wal", "-shm", ""):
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


def _identity(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.Error):
        # The low byte is the primary code.
        return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE
    return not isinstance(error, OSError)
