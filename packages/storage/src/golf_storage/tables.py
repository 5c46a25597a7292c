"""The database's tables, and the SQL that reads and writes them."""

import sqlite3
from collections.abc import Iterable, Sequence
from typing import TypeVar
from zlib import crc32

import msgspec
from msgspec import Struct

from golf_core import Event, encode_event
from golf_play.results import GameResult, merged
from golf_play.shelf import Brief, Changes, FriendResult, Shelf

VERSION = 2
# `events` is the truth, and `streams` is an index of it. `results` adds the date of a game's first
# finish, the caddie's figures, and games that were imported without their logs.
SCHEMA = (
    "CREATE TABLE IF NOT EXISTS events (stream TEXT NOT NULL, seq INTEGER NOT NULL,"
    " event TEXT NOT NULL, PRIMARY KEY (stream, seq)) WITHOUT ROWID",
    "CREATE TABLE IF NOT EXISTS streams (stream TEXT PRIMARY KEY, entry TEXT NOT NULL)",
    "CREATE TABLE IF NOT EXISTS results (game TEXT PRIMARY KEY, entry TEXT NOT NULL)",
    "CREATE TABLE IF NOT EXISTS friends (friend TEXT PRIMARY KEY, entry TEXT NOT NULL)",
    # The damaged files whose games have been carried over.
    "CREATE TABLE IF NOT EXISTS salvaged (file TEXT PRIMARY KEY)",
    f"PRAGMA user_version = {VERSION}",
)
SHELF = ("streams", "results", "friends")


class Stream(Struct, frozen=True):
    """A log's first `length` events can be read. With no `brief`, none can."""

    name: str
    length: int
    brief: Brief | None


_Entry = TypeVar("_Entry", Stream, GameResult, FriendResult)


class DamagedEntry(Exception):
    """SQLite keeps no checksums, so it does not notice a changed byte inside a value."""


def sealed(entry: Stream | GameResult | FriendResult) -> str:
    """Its kind, a checksum and its JSON. So it can be found and trusted in any wreck of a file."""
    text = msgspec.json.encode(entry)
    return f"{type(entry).__name__} {crc32(text):08x} {text.decode()}"


def unsealed(kind: type[_Entry], entry: object) -> _Entry:
    """The connection gives text as bytes, since damaged text may not be UTF-8."""
    parts = entry.split(b" ", 2) if isinstance(entry, bytes) else [b""]
    if parts[:-1] != [kind.__name__.encode(), b"%08x" % crc32(parts[-1])]:
        raise DamagedEntry
    return msgspec.json.decode(parts[-1], type=kind)


def as_bytes(value: object) -> bytes:
    """In a damaged file, a column of text may hold anything."""
    return value if isinstance(value, bytes) else b""


def read_streams(connection: sqlite3.Connection) -> list[Stream]:
    return _entries(connection, Stream, "SELECT entry FROM streams")


def read_shelf(connection: sqlite3.Connection) -> Shelf:
    """Raises `DamagedEntry` too if the index, or a finished game's result, is missing."""
    with connection:
        connection.execute("BEGIN")  # Another window may be writing.
        streams = read_streams(connection)
        results = _entries(connection, GameResult, "SELECT entry FROM results")
        friends = _entries(connection, FriendResult, "SELECT entry FROM friends")
        has_logs = connection.execute("SELECT 1 FROM events LIMIT 1").fetchall()
    games = [stream.brief for stream in streams if stream.brief]
    finished = {game.id for game in games if game.finished or game.hole > 1}
    if (has_logs and not streams) or not finished <= {result.id for result in results}:
        raise DamagedEntry
    return Shelf.of(games, results, friends)


def edition(connection: sqlite3.Connection) -> object:
    """It changes with every write, by this connection or by another."""
    (others,) = connection.execute("PRAGMA data_version").fetchone()
    return connection, connection.total_changes, others


def read_log(connection: sqlite3.Connection, stream: Stream) -> list[bytes]:
    query = "SELECT event FROM events WHERE stream = ? AND seq < ? ORDER BY seq"
    return [as_bytes(line) for (line,) in connection.execute(query, (stream.name, stream.length))]


def stored_length(connection: sqlite3.Connection, stream: str) -> object:
    query = "SELECT coalesce(max(seq), -1) + 1 FROM events WHERE stream = ?"
    return connection.execute(query, (stream,)).fetchone()[0]


def write_events(connection: sqlite3.Connection, stream: str, events: Iterable[Event]) -> None:
    rows = ((stream, event.seq, encode_event(event).decode()) for event in events)
    connection.executemany("REPLACE INTO events VALUES (?, ?, ?)", rows)


def write_streams(connection: sqlite3.Connection, streams: Sequence[Stream]) -> None:
    rows = ((stream.name, sealed(stream)) for stream in streams)
    connection.executemany("REPLACE INTO streams VALUES (?, ?)", rows)


def write_changes(connection: sqlite3.Connection, changes: Changes) -> None:
    for result in changes.results:
        kept = _entries(
            connection, GameResult, "SELECT entry FROM results WHERE game = ?", result.id
        )
        entry = sealed(merged(next(iter(kept), None), result))
        connection.execute("REPLACE INTO results VALUES (?, ?)", (result.id, entry))
    for key, friend in changes.friends.items():
        connection.execute("DELETE FROM friends WHERE friend = ?", (key,))
        if friend:
            connection.execute("INSERT INTO friends VALUES (?, ?)", (key, sealed(friend)))


def _entries(
    connection: sqlite3.Connection, kind: type[_Entry], query: str, *values: object
) -> list[_Entry]:
    return [unsealed(kind, entry) for (entry,) in connection.execute(query, values).fetchall()]
