"""Gathers what is left in a database: through SQL, or from its bytes where SQLite gives up."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from json import JSONDecoder
from pathlib import Path

from msgspec import Struct

from golf_storage.tables import as_bytes

# In a row on the disk, the columns' values follow one another with nothing between them. Every row
# is small enough to lie whole in one page.
_STREAM = r"([0-9a-f]{16})"
_EVENT = re.compile(_STREAM + r'(?s:.{0,3}?)(?=\{"type":")')
_OUTCOME = re.compile(_STREAM + r'(?:single|round|daily)(?s:[^{]{0,300}?\{{0,6})(?=\{"id":")')
_ENTRY = re.compile(r"((?:Stream|GameResult|FriendResult) [0-9a-f]{8} )(?=\{)")
_LONGEST_ROW = 4096


class Remains(Struct, frozen=True):
    """Nothing here has been checked, and any of it may be there twice."""

    events: list[tuple[bytes, bytes]]  # each with its stream
    entries: list[bytes]
    outcomes: list[tuple[bytes, bytes]]  # of version 1, each with its stream, the oldest first


def remains_in(connection: sqlite3.Connection) -> Remains:
    """Of a file that SQLite finds sound, in any version. Only `events` must be there."""
    events = connection.execute("SELECT stream, event FROM events").fetchall()
    entries, outcomes = [], []
    for table in ("streams", "results", "friends"):
        with suppress(sqlite3.OperationalError):
            entries += connection.execute(f"SELECT entry FROM {table}").fetchall()
    with suppress(sqlite3.OperationalError):
        query = "SELECT stream, outcome FROM streams ORDER BY touched"
        outcomes = connection.execute(query).fetchall()
    return Remains(
        [(as_bytes(stream), as_bytes(event)) for stream, event in events],
        [as_bytes(entry) for (entry,) in entries],
        [(as_bytes(stream), as_bytes(outcome)) for stream, outcome in outcomes],
    )


def remains_of(path: Path) -> Remains:
    """Of any file at all, and of its write-ahead log. It writes nothing. Raises `OSError`."""
    content = path.read_bytes()
    with suppress(FileNotFoundError):
        content += Path(f"{path}-wal").read_bytes()
    text = content.decode("latin-1")
    entries = [head + body for head, body in _rows(_ENTRY, text)]
    return Remains(list(_rows(_EVENT, text)), entries, list(_rows(_OUTCOME, text)))


def _rows(before_json: re.Pattern[str], text: str) -> Iterator[tuple[bytes, bytes]]:
    decoder = JSONDecoder(strict=False)
    for match in before_json.finditer(text):
        row = text[match.end() : match.end() + _LONGEST_ROW]
        try:
            row = row[: decoder.raw_decode(row)[1]]
        except (ValueError, RecursionError):
            row = ""
        yield match[1].encode(), row.encode("latin-1")
