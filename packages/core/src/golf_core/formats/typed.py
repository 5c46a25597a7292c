"""What keyboards and pasting do to a short answer, undone."""

import unicodedata

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))


def as_typed(text: str) -> str:
    """In lower case and plain width, with single spaces, hyphens, and nothing invisible."""
    plain = unicodedata.normalize("NFKC", text).translate(_DASHES).lower()
    return " ".join(visible(plain).split()).strip("\"'“”‘’")


def visible(text: str) -> str:
    return "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
