"""The scripts and style sheets that a page is made of, named from the `pages` folder.

A page gets each kind joined into one file. The server keeps no connection alive, so on a phone
seventy small files would cost seconds of round trips.
"""

from pathlib import Path

from golf_art import svg
from golf_web.documents.joiner import join, trimmed

_PAGES = Path(__file__).parents[1] / "pages"
_FOLDERS = ("play", "watch", "replay")
_SHARED_STYLES = ("common", "table", "review")
_GAME_STYLES = ("blocks", "screens", "range", "live", "transport")


def assets() -> dict[str, str]:
    """All that is served under /pages/. The scripts are there singly too, as plain modules."""
    modules = (file.relative_to(_PAGES).as_posix() for file in _PAGES.rglob("*.js"))
    return {
        "favicon.svg": svg.favicon(),
        **{name: _source(name) for name in modules},
        **{f"{folder}.js": page_script(f"{folder}/main.js") for folder in _FOLDERS},
        **{f"{folder}.css": style_sheet(folder) for folder in _FOLDERS},
    }


def style_sheet(folder: str) -> str:
    """The palette, the shared sheets with the base first, and then the page's own."""
    own = _GAME_STYLES if folder == "play" else (folder,)
    found = [*_sheets_in(_SHARED_STYLES), *_sheets_in(own)]
    sheets = map(_source, dict.fromkeys(["common/base.css", *found]))
    return svg.stylesheet() + trimmed("".join(sheets))


def script(entry: str) -> str:
    """A module and all that it imports."""
    return join(entry, _source)


def page_script(entry: str) -> str:
    """The same, but a browser older than Safari 15.4 runs none of it, and is told so."""
    return (
        f'"use strict";\nif (window.HTMLDialogElement && [].at) {{\n{script(entry)}}} '
        'else document.querySelector(".too-old").className += " told";\n'
    )


def _sheets_in(folders: tuple[str, ...]) -> list[str]:
    files = [file for folder in folders for file in (_PAGES / folder).glob("*.css")]
    return [f"{file.parent.name}/{file.name}" for file in sorted(files, key=lambda file: file.name)]


def _source(name: str) -> str:
    return (_PAGES / name).read_text(encoding="utf-8")
