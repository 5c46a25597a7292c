"""The tables of versions 1 and 2. They stay in the file, since an old copy may still be running."""

import re
import sqlite3
from contextlib import suppress

from golf_storage.tables import as_bytes

KINDS = "Stream|GameResult|FriendResult"
# A row of version 1's index, on the disk. One with no outcome must not be given the next row's.
_INDEX_ROW = r"([0-9a-f]{16})(?:single|round|daily)"
OUTCOME = re.compile(rf'{_INDEX_ROW}(?:(?!{_INDEX_ROW}).){{0,300}}?(?=\{{"id":")', re.DOTALL)
# A row of version 2's index of friends: its header, which has the key's length, and then the key.
_FRIEND_KEY = re.compile(
    r"(?:\x03([\x0d-\x7f])|\x04([\x81-\x88][\x00-\x7f]))[\x01-\x03\x09](?=(?:single|round|daily) )"
)
_TABLES = ("streams", "results", "friends")


def watch_old_tables(connection: sqlite3.Connection, file: str) -> None:
    """Whenever an old copy of the game writes to them, the file is to be carried over again."""
    present = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    for table in (table for table in _TABLES if table.encode() in present):
        for change in ("INSERT", "UPDATE"):
            connection.execute(
                f"CREATE TRIGGER IF NOT EXISTS after_{change}_on_{table} AFTER {change} ON {table}"
                f" BEGIN DELETE FROM salvaged WHERE file = '{file}'; END"
            )


def read_entries(connection: sqlite3.Connection) -> list[bytes]:
    """Version 2's."""
    queries = (f"SELECT entry FROM {table}" for table in _TABLES)
    return [as_bytes(entry) for query in queries for (entry,) in _rows(connection, query)]


def read_outcomes(connection: sqlite3.Connection) -> list[tuple[bytes, bytes]]:
    """Version 1's, each with its stream, the oldest first."""
    rows = _rows(connection, "SELECT stream, outcome FROM streams ORDER BY touched")
    return [(as_bytes(stream), as_bytes(outcome)) for stream, outcome in rows]


def friends_indexed(text: str) -> int:
    """Version 2 has no tally, but its index tells of friends' results whose own page is gone."""
    keys = set()
    for found in _FRIEND_KEY.finditer(text):
        high, low = map(ord, found[2] or f"\x80{found[1]}")
        length = ((high - 0x80) * 0x80 + low - 13) // 2
        key = text[found.end() : found.end() + length]
        # Version 1's index of courses has keys like these, but with no name.
        if key.count(" ") > 2:
            keys.add(key)
    return len(keys)


def _rows(connection: sqlite3.Connection, query: str) -> list[tuple[object, ...]]:
    with suppress(sqlite3.OperationalError):  # The table or the column is another version's.
        return connection.execute(query).fetchall()
    return []
