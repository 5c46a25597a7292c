"""What keyboards and pasting do to a short answer, undone."""

import unicodedata

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))


def as_typed(text: str) -> str:
    """In lower case and plain width, with single spaces, hyphens, and nothing invisible."""
    plain = unicodedata.normalize("NFKC", text).translate(_DASHES).lower()
    seen = "".join(letter for letter in plain if unicodedata.category(letter) != "Cf")
    return " ".join(seen.split()).strip("\"'“”‘’")
