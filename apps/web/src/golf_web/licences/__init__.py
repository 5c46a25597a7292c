"""Writes the licences.txt of the site and of the apps.

A package's notices come from the package. The files here are for what arrives with none.
"""

import re
from collections.abc import Mapping
from pathlib import Path

from golf_core.version import VERSION


def is_notice(path: str) -> bool:
    """Of a file in a wheel."""
    return re.search(r"\.dist-info/(licen[cs]e|copying|notice)", path, re.IGNORECASE) is not None


def kept_notices(*names: str) -> dict[str, str]:
    return {name: Path(__file__).with_name(f"{name}.txt").read_text("utf-8") for name in names}


def licences_text(notices: Mapping[str, str]) -> str:
    """`notices` are texts by their titles."""
    if not notices:
        return f"Golf Solitaire {VERSION}. These pages hold no work by others.\n"
    contents = "".join(f"  {title}\n" for title in notices)
    texts = (f"\n\n==== {title} ====\n\n{text.rstrip()}\n" for title, text in notices.items())
    opening = f"Golf Solitaire {VERSION} holds this work by others, each under its own licence:"
    return f"{opening}\n\n{contents}{''.join(texts)}"
