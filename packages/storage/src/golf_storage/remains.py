"""Gathers what is left in a database: through SQL, or from its bytes where SQLite gives up."""

import re
import sqlite3
from bisect import bisect
from collections.abc import Iterator
from contextlib import suppress
from json import JSONDecoder
from pathlib import Path

from msgspec import Struct

from golf_storage.compat import old_tables
from golf_storage.tables import as_bytes

# In a row on the disk, the columns' values follow one another with nothing between them. Every row
# that this release writes is small enough to lie whole in one page.
_STREAM = re.compile(r"[0-9a-f]{16}")
_EVENT = re.compile(r'\{"type":"[a-z-]+","seq":(\d{1,6})')
_FACT = re.compile(r'\{"id":"[0-9a-f]{16}",')
_ENTRY = re.compile(rf"(?:Log|Tally|{old_tables.KINDS}) [0-9a-f]{{8}} (?=\{{)")
_LONGEST_ROW = 4096
_json = JSONDecoder(strict=False)


class Remains(Struct, frozen=True):
    """Nothing here has been checked, and any of it may be there twice.

    What was read `in_place` has no facts, since those are still where they belong.
    """

    events: list[tuple[bytes, bytes]]  # each with its stream
    entries: list[bytes]
    outcomes: list[tuple[bytes, bytes]]  # of version 1, each with its stream, the oldest first
    facts: list[bytes] = []
    friends_indexed: int = 0  # in version 2
    in_place: bool = False


def remains_in(connection: sqlite3.Connection) -> Remains:
    """Of the file that is open, which may have the tables of earlier versions."""
    events = connection.execute("SELECT stream, event FROM events").fetchall()
    entries = connection.execute("SELECT entry FROM logs").fetchall()
    return Remains(
        [(as_bytes(stream), as_bytes(event)) for stream, event in events],
        [as_bytes(entry) for (entry,) in entries] + old_tables.read_entries(connection),
        old_tables.read_outcomes(connection),
        in_place=True,
    )


def remains_of(path: Path) -> Remains:
    """Of any file at all, and of its write-ahead log. It writes nothing. Raises `OSError`."""
    content = path.read_bytes()
    with suppress(FileNotFoundError):
        content += Path(f"{path}-wal").read_bytes()
    text = content.decode("latin-1")
    return Remains(
        list(_events_in(text)),
        [found[0].encode() + _json_at(text, found.end()) for found in _ENTRY.finditer(text)],
        [(row[1].encode(), _json_at(text, row.end())) for row in old_tables.OUTCOME.finditer(text)],
        [_json_at(text, found.start()) for found in _FACT.finditer(text)],
        old_tables.friends_indexed(text),
    )


def _events_in(text: str) -> Iterator[tuple[bytes, bytes]]:
    for found in _EVENT.finditer(text):
        # Between the stream and the event lies `seq`, in as few bytes as SQLite can manage.
        end = found.start() - bisect((2, 2**7, 2**15), int(found[1]))
        stream, event = text[max(0, end - 16) : end], _json_at(text, found.start())
        if event and _STREAM.fullmatch(stream):
            yield stream.encode(), event


def _json_at(text: str, start: int) -> bytes:
    """Empty if it is cut short."""
    row = text[start : start + _LONGEST_ROW]
    try:
        return row[: _json.raw_decode(row)[1]].encode("latin-1")
    except (ValueError, RecursionError):
        return b""
