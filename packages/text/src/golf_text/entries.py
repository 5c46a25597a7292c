"""Loads the catalogue: the TOML files in which each string stands beside its translation."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

# "en" and "ko", and "one" for the English when {count} is ±1.
Entry: TypeAlias = Mapping[str, str]


@cache
def entries() -> Mapping[str, Entry]:
    """Every entry by its dotted key, such as "rule.wrap"."""
    found: dict[str, Entry] = {}
    for file in sorted(Path(__file__).with_name("catalogue").glob("*.toml")):
        found.update(_flatten(tomllib.loads(file.read_text(encoding="utf-8"))))
    return found


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Entry]]:
    for name, value in table.items():
        if isinstance(value.get("ko"), str):
            yield prefix + name, value
        else:
            yield from _flatten(value, f"{prefix}{name}.")
