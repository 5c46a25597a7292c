"""Which language a browser asks for, and the strings that a page carries in both."""

import re
from collections.abc import Collection

from golf_text import Language
from golf_text.entries import Entry, entries

_WISH = re.compile(r"\s*(ko|en)(?:-[-\w]*)?\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?)\s*)?", re.I | re.A)


def language_of(accept_language: str | None) -> Language:
    """The first paint's and a chat preview's; the page's script then makes its own choice."""
    wishes = filter(None, map(_WISH.fullmatch, (accept_language or "").split(",")))
    weights = [(float(wish[2] or 1), Language(wish[1].lower())) for wish in wishes]
    weight, language = max(weights, key=lambda pair: pair[0], default=(0.0, Language.ENGLISH))
    return language if weight > 0 else Language.ENGLISH


def strings(sections: Collection[str]) -> dict[str, Entry]:
    return {key: entry for key, entry in entries().items() if key.partition(".")[0] in sections}
