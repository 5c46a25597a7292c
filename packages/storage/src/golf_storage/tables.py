"""The database's tables, and the SQL that reads and writes them."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar
from zlib import crc32

import msgspec
from msgspec import Struct

from golf_core import GolfError
from golf_play.journal.store import Brief

VERSION = 3
_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS tally (id INTEGER PRIMARY KEY, entry TEXT NOT NULL)",
    # The journal. Each row has a tally of its own, so any part of the file tells what is missing.
    "CREATE TABLE IF NOT EXISTS facts (number INTEGER PRIMARY KEY, tally TEXT NOT NULL,"
    " line TEXT NOT NULL, set_aside INTEGER)",
    "CREATE TABLE IF NOT EXISTS events (stream TEXT NOT NULL, seq INTEGER NOT NULL,"
    " event TEXT NOT NULL, PRIMARY KEY (stream, seq)) WITHOUT ROWID",
    # An index of `events`, which can be made again from them.
    "CREATE TABLE IF NOT EXISTS logs (stream TEXT PRIMARY KEY, game TEXT, moment INTEGER,"
    " unfinished INTEGER, entry TEXT NOT NULL)",
    "CREATE INDEX IF NOT EXISTS logs_by_game ON logs (game, moment)",
    "CREATE INDEX IF NOT EXISTS logs_unfinished ON logs (unfinished) WHERE unfinished",
    # The files whose games have been carried over into these tables.
    "CREATE TABLE IF NOT EXISTS salvaged (file TEXT PRIMARY KEY)",
    f"PRAGMA user_version = {VERSION}",
)
# One changed bit can turn NULL into 0 or 1, but not into this.
_SET_ASIDE = 77

_Entry = TypeVar("_Entry", bound=Struct)


class Log(Struct, frozen=True):
    """The first `length` events of a stream can be read. With no `brief`, none can."""

    stream: str
    length: int
    brief: Brief | None


class Tally(Struct, frozen=True, omit_defaults=True):
    """How many have been written to the file."""

    facts: int = 0
    logs: int = 0


class Damaged(Exception):
    """SQLite keeps no checksums, so it does not notice a changed byte or a missing row."""


def sealed(entry: Struct) -> str:
    """Its kind, a checksum and its JSON. So it can be found and trusted in any wreck of a file."""
    text = msgspec.json.encode(entry)
    return f"{type(entry).__name__} {crc32(text):08x} {text.decode()}"


def unsealed(kind: type[_Entry], entry: object) -> _Entry:
    """Raises `Damaged`."""
    try:
        return msgspec.json.decode(unsealed_text(kind.__name__, as_bytes(entry)), type=kind)
    except (msgspec.DecodeError, GolfError):
        raise Damaged from None


def unsealed_text(kind: str, entry: bytes) -> bytes:
    parts = entry.split(b" ", 2)
    if parts[:-1] != [kind.encode(), b"%08x" % crc32(parts[-1])]:
        raise Damaged
    return parts[-1]


def sound_entries(kind: type[_Entry], entries: Iterable[bytes]) -> Iterator[_Entry]:
    for entry in entries:
        with suppress(Damaged):
            yield unsealed(kind, entry)


def as_bytes(value: object) -> bytes:
    """Text is read as bytes, since damaged text may not be UTF-8, or text at all."""
    return value if isinstance(value, bytes) else b""


def create(connection: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        connection.execute(statement)
    connection.execute("INSERT OR IGNORE INTO tally VALUES (1, ?)", (sealed(Tally()),))


def read_tally(connection: sqlite3.Connection) -> Tally:
    (entry,) = connection.execute("SELECT entry FROM tally").fetchone() or [None]
    return unsealed(Tally, entry)


def check_logs(connection: sqlite3.Connection) -> None:
    if connection.execute("SELECT count(*) FROM logs").fetchone()[0] != read_tally(connection).logs:
        raise Damaged


def read_facts(connection: sqlite3.Connection, skip: int) -> tuple[list[bytes], int]:
    """Those after the first `skip` that are not set aside, and how many the file has in all."""
    count = read_tally(connection).facts
    query = (
        "SELECT number, CASE WHEN set_aside IS NOT ? THEN line END FROM facts"
        " WHERE number > ? AND typeof(line) = 'text'"
    )
    rows = dict(connection.execute(query, (_SET_ASIDE, skip)))
    if skip > count or list(rows) != list(range(skip + 1, count + 1)):
        raise Damaged
    return [line for line in rows.values() if line is not None], count


def write_facts(connection: sqlite3.Connection, lines: Sequence[bytes]) -> None:
    first = _count(connection, facts=len(lines)).facts + 1
    rows = ((number, sealed(Tally(number)), line) for number, line in enumerate(lines, first))
    connection.executemany("INSERT INTO facts VALUES (?, ?, CAST(? AS TEXT), NULL)", rows)


def set_facts_aside(connection: sqlite3.Connection, lines: set[bytes]) -> None:
    rows = connection.execute("SELECT number, line FROM facts").fetchall()
    marks = [(_SET_ASIDE, number) for number, line in rows if as_bytes(line) in lines]
    connection.executemany("UPDATE facts SET set_aside = ? WHERE number = ?", marks)


def read_logs(connection: sqlite3.Connection, game: str | None = None) -> list[Log]:
    """Of one game, or else of all. The latest is last."""
    if game is None:
        return _logs(connection, "ORDER BY moment")
    return _logs(connection, "WHERE game = ? ORDER BY moment, rowid", game)


def unfinished_logs(connection: sqlite3.Connection) -> list[Log]:
    later = "SELECT 1 FROM logs WHERE game = log.game AND (moment, rowid) > (log.moment, log.rowid)"
    return _logs(connection, f"WHERE unfinished AND NOT EXISTS ({later})")


def read_events(connection: sqlite3.Connection, log: Log) -> list[bytes]:
    query = "SELECT event FROM events WHERE stream = ? AND seq < ? ORDER BY seq"
    return [as_bytes(line) for (line,) in connection.execute(query, (log.stream, log.length))]


def stored_length(connection: sqlite3.Connection, stream: str) -> int:
    query = "SELECT coalesce(max(seq), -1) + 1 FROM events WHERE stream = ?"
    return int(connection.execute(query, (stream,)).fetchone()[0])


def write_log(connection: sqlite3.Connection, log: Log, events: Sequence[bytes] = ()) -> None:
    """`events` are its last ones."""
    first, brief = log.length - len(events), log.brief
    rows = ((log.stream, seq, line) for seq, line in enumerate(events, first))
    connection.executemany("REPLACE INTO events VALUES (?, ?, CAST(? AS TEXT))", rows)
    if not connection.execute("SELECT 1 FROM logs WHERE stream = ?", (log.stream,)).fetchall():
        _count(connection, logs=1)
    keys = (brief.id, brief.order, is_unfinished(brief)) if brief else (None, 0, False)
    connection.execute("REPLACE INTO logs VALUES (?, ?, ?, ?, ?)", (log.stream, *keys, sealed(log)))


def is_unfinished(brief: Brief) -> bool:
    return not (brief.finished or brief.practice)


def salvaged_files(connection: sqlite3.Connection) -> set[bytes]:
    return {name for (name,) in connection.execute("SELECT file FROM salvaged")}


def note_salvaged(connection: sqlite3.Connection, file: str) -> None:
    connection.execute("REPLACE INTO salvaged VALUES (?)", (file,))


def _logs(connection: sqlite3.Connection, clause: str, *values: object) -> list[Log]:
    rows = connection.execute(f"SELECT entry FROM logs AS log {clause}", values).fetchall()
    return [unsealed(Log, entry) for (entry,) in rows]


def _count(connection: sqlite3.Connection, facts: int = 0, logs: int = 0) -> Tally:
    """Adds to the tally, and returns it as it was."""
    before = read_tally(connection)
    after = Tally(before.facts + facts, before.logs + logs)
    connection.execute("UPDATE tally SET entry = ?", (sealed(after),))
    return before
