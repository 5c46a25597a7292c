"""The scripts and style sheets that a page is made of, named from the `pages` folder.

A page gets each kind joined into one file. The server keeps no connection alive, so on a phone
seventy small files would cost seconds of round trips.
"""

import posixpath
import re
from graphlib import TopologicalSorter
from pathlib import Path

from golf_art import svg

_PAGES = Path(__file__).parents[1] / "pages"
_FOLDERS = ("play", "watch", "replay")
# The only forms of import and export that the scripts may use.
_IMPORT = re.compile(r'^import (\{[\w\s,]*\}) from "([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|const|class) (\w+))", re.MULTILINE)


def assets() -> dict[str, str]:
    """All that is served under /pages/. The scripts are there singly too, as plain modules."""
    modules = (file.relative_to(_PAGES).as_posix() for file in _PAGES.rglob("*.js"))
    return {
        "favicon.svg": svg.favicon(),
        **{name: _source(name) for name in modules},
        **{f"{folder}.js": script(f"{folder}/main.js") for folder in _FOLDERS},
        **{f"{folder}.css": style_sheet(folder) for folder in _FOLDERS},
    }


def style_sheet(folder: str) -> str:
    """The palette, the common sheets with the base first, and then the folder's own."""
    found = [
        f"{each}/{file.name}"
        for each in ("common", folder)
        for file in sorted((_PAGES / each).glob("*.css"))
    ]
    return svg.stylesheet() + "".join(map(_source, dict.fromkeys(["common/base.css", *found])))


def script(entry: str) -> str:
    """Each module becomes a block of its own, after the blocks that it imports from."""
    imports: dict[str, list[str]] = {}
    waiting = [entry]
    for name in waiting:
        if name not in imports:
            imports[name] = [_resolve(name, path) for _, path in _IMPORT.findall(_source(name))]
            waiting += imports[name]
    return "const modules = {};\n" + "".join(map(_block, TopologicalSorter(imports).static_order()))


def _block(name: str) -> str:
    text = _IMPORT.sub(
        lambda found: f'const {found[1]} = modules["{_resolve(name, found[2])}"];', _source(name)
    )
    exported = ", ".join(found[2] for found in _EXPORT.finditer(text))
    body = _EXPORT.sub(r"\1", text)
    return f'{{\n{body}modules["{name}"] = {{ {exported} }};\n}}\n'


def _source(name: str) -> str:
    return (_PAGES / name).read_text(encoding="utf-8")


def _resolve(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))
