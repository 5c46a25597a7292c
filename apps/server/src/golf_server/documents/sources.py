"""The scripts and style sheets that a page is made of, named from the `pages` folder."""

import posixpath
import re
from collections.abc import Callable
from pathlib import Path

from golf_art import svg

_PAGES = Path(__file__).parents[1] / "pages"
_IMPORT = re.compile(r'(?<=from ")\.[./\w-]+\.js(?=";)')


def drawn_assets() -> dict[str, bytes]:
    """What is served beside the files in `pages`, but is drawn by code."""
    return {"art.css": svg.stylesheet().encode(), "favicon.svg": svg.favicon().encode()}


def source(name: str) -> str:
    return (drawn_assets().get(name) or (_PAGES / name).read_bytes()).decode()


def style_sheets(*folders: str) -> list[str]:
    """The palette, the shared sheets with the base first, and then each folder's own."""
    found = [
        f"{folder}/{file.name}"
        for folder in ("shared", *folders)
        for file in sorted((_PAGES / folder).glob("*.css"))
    ]
    return list(dict.fromkeys(["art.css", "shared/base.css", *found]))


def modules(entry: str) -> list[str]:
    """A module and all that it imports, however indirectly."""
    found = [entry]
    for name in found:
        imported = (_resolve(name, path) for path in _IMPORT.findall(source(name)))
        found += [module for module in dict.fromkeys(imported) if module not in found]
    return found


def relinked(name: str, rename: Callable[[str], str]) -> str:
    """A module's text, with each module that it imports called something else."""
    return _IMPORT.sub(lambda path: rename(_resolve(name, path[0])), source(name))


def _resolve(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))
