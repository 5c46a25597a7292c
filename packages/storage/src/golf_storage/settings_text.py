"""The text of the settings file, cut into entries so that each is read, and may fail, alone."""

import re
from collections.abc import Iterator
from contextlib import suppress

import tomlkit
from msgspec import Struct
from tomlkit.exceptions import TOMLKitError

_KEY = re.compile(r"""\s*["']?([\w-]+)["']?\s*=\s*""")
_COMMENT = re.compile(r"(?<=\S)\s+#(?![^\"'“”‘’]*[\"'”’]\s*(?:#|$))")
_OPENERS = ("[", '"""', "'''")
_MAX_VALUE_LINES = 10


class Entry(Struct, frozen=True):
    """A line of the file, or the lines of one value. `name` is "" if it sets nothing."""

    line: int
    text: str

    @property
    def name(self) -> str:
        key = _KEY.match(self.text)
        return key[1].lower().replace("-", "_") if key else ""

    @property
    def is_remark(self) -> bool:
        return not self.text.strip() or self.text.lstrip().startswith(("#", "[", "```"))

    def value(self, *, as_text: bool = False) -> object:
        """With `as_text`, 1.10 is the four characters typed, and not a number."""
        _, item = _document(self.text).body[0]
        value: object = item.unwrap()
        return item.as_string() if as_text and not isinstance(value, str) else value

    def rewritten(self, value: object) -> str:
        """The text with another value, and the same comment."""
        document = _document(self.text)
        document["value"] = value
        return self.name + document.as_string().removeprefix("value")


def entries(text: str) -> Iterator[Entry]:
    lines, first = text.rstrip().split("\n") if text.strip() else [], 0
    while first < len(lines):
        count = _line_count(lines[first : first + _MAX_VALUE_LINES])
        yield Entry(first + 1, "\n".join(lines[first : first + count]))
        first += count


def new_entry(name: str, value: object) -> str:
    return tomlkit.dumps({name: value}).rstrip("\n")


def _line_count(lines: list[str]) -> int:
    if _KEY.match(lines[0]) and _typed(lines[0]).startswith(_OPENERS):
        for count in range(1, len(lines) + 1):
            if _parsed(_typed("\n".join(lines[:count]))) is not None:
                return count
    return 1


def _typed(entry: str) -> str:
    return entry.partition("=")[2].strip()


def _document(entry: str) -> tomlkit.TOMLDocument:
    typed = _typed(entry)
    if (document := _parsed(typed)) is not None:
        return document
    # Not TOML, but the meaning is plain: no quotes, curly ones, or a capital in True.
    comment = _COMMENT.search(typed)
    end = comment.start() if comment else len(typed)
    value = tomlkit.string(typed[:end].strip("\"'“”‘’")).as_string()
    return _parsed(value + typed[end:]) or tomlkit.parse(f"value = {value}")


def _parsed(typed: str) -> tomlkit.TOMLDocument | None:
    with suppress(TOMLKitError, ValueError, RecursionError):
        return tomlkit.parse(f"value = {typed}")
    return None
