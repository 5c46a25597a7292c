"""The file that carries a journal between the desktop and any browser."""

import json
import re
from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.json import Decoder

from golf_core import BadInput, Malformed, decode_text
from golf_core.json_text import read_json
from golf_play.journal.lines import id_of, is_intact, line_of_fields
from golf_play.trouble import Trouble

_VERSION = 3
# A file of the largest size has room for no more real ones.
_Entries: TypeAlias = Annotated[list[Raw], Meta(max_length=200_000)]


class _Signature(Struct, frozen=True):
    format: Literal["golf-records"]
    version: Annotated[int, Meta(ge=1)]


class _Lists(Struct, frozen=True):
    facts: _Entries = []
    results: _Entries = []
    friends: _Entries = []


class RecordsFile(Struct, frozen=True):
    """Its entries, unread. Versions 1 and 2 have results and friends in place of facts."""

    facts: list[bytes]
    results: list[bytes]
    friends: list[bytes]


def records_file(lines: Iterable[bytes]) -> str:
    facts = b",\n".join(sorted(lines)).decode(errors="replace")
    # In plain ASCII, no editor or mail program can change a name by changing the encoding.
    facts = re.sub("[^\x00-\x7f]+", lambda run: json.dumps(run[0])[1:-1], facts)
    return f'{{"format":"golf-records","version":{_VERSION},"facts":[\n{facts}\n]}}\n'


def is_records_file(text: str) -> bool:
    """Even one that is cut short. A chat that only quotes its start goes on with other lines."""
    start = re.search(r'"format"\s*:\s*"golf-records"', text)
    # In a records file, every code stands between quotation marks.
    return start is not None and not re.search('(?<!")GOLF1-', text)


def read_records_file(content: bytes | str) -> RecordsFile:
    """Raises `BadInput`."""
    text, damaged = decode_text(content), Trouble.BAD_RECORDS_FILE
    if "golf-records" not in text:
        raise BadInput(Trouble.NOT_RECORDS)
    # Sent through a chat or a mail, it may have gained words before and after.
    text = text[text.find("{") : text.rfind("}") + 1]
    if (version := read_json(Decoder(_Signature, strict=False), damaged, text).version) > _VERSION:
        raise BadInput(Malformed.TOO_NEW, version=version)
    lists = read_json(Decoder(_Lists), damaged, text)
    return RecordsFile(
        *([bytes(entry) for entry in each] for each in msgspec.structs.astuple(lists))
    )


def as_line(entry: bytes) -> bytes | None:
    """A fact as it was first written, even if an editor has laid it out anew. None if damaged."""
    if is_intact(entry) and b"\n" not in entry:
        return entry
    try:
        fields = read_json(Decoder(dict[str, Any]), Trouble.BAD_RECORDS_FILE, entry)
    except BadInput:
        return None
    line = line_of_fields(fields)
    return line if id_of(line) == fields.get("id") else None
