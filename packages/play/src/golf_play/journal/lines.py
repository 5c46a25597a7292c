"""A fact as it is stored: a line of JSON with sorted keys, whose id is a hash of all that follows.

So a changed letter is noticed, and a fact of an unknown kind can be checked without being read.
"""

from hashlib import sha256
from typing import Any, get_args

import msgspec
from msgspec.json import Decoder

from golf_core import GolfError
from golf_play.journal.facts import Fact, KnownFact

KINDS = frozenset(kind.__struct_config__.tag for kind in get_args(KnownFact))

_ID, _REST = slice(7, 23), slice(25, None)
_facts: Decoder[KnownFact] = Decoder(KnownFact)


def line_of(fact: Fact) -> bytes:
    return line_of_fields(msgspec.to_builtins(fact))


def line_of_fields(fields: dict[str, Any]) -> bytes:
    rest = msgspec.json.encode({k: v for k, v in fields.items() if k != "id"}, order="sorted")
    return with_id(rest[1:])


def id_of(line: bytes) -> str:
    return line[_ID].decode(errors="replace")


def is_intact(line: bytes) -> bool:
    return line == with_id(line[_REST])


def fact_in(line: bytes) -> KnownFact | None:
    """None if this release cannot read it."""
    try:
        return _facts.decode(line)
    except (msgspec.DecodeError, UnicodeError, RecursionError, GolfError):
        return None


def with_id(rest: bytes) -> bytes:
    return b'{"id":"%s",%s' % (sha256(rest).hexdigest()[:16].encode(), rest)
