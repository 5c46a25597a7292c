"""Joins plain JavaScript modules into one script, so that installing needs no bundler.

A module may use `import { a, b as c } from "./file.js"`, and `export` before a function, a class or
a `const`. Any other form, and any name that is not exported, is refused.
"""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import \{([\w\s,]*)\} from "(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:(?:async )?function\*?|const|class) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export) .*", re.MULTILINE)
# Only those that need no parser to tell from a string: at the head of a line, or a JSDoc type.
_COMMENT = re.compile(r"^ *//[^\n]*|^ */\*.*?\*/|/\*\* @type .*?\*/", re.MULTILINE | re.DOTALL)


class JoinError(ValueError):
    """A module cannot be joined."""


@dataclass(frozen=True)
class _Module:
    imports: list[tuple[str, str]]  # a module, and a name in it
    exports: list[str]
    body: str


def join(entry: str, read: Callable[[str], str]) -> str:
    """Each module becomes a block of its own, after the blocks that it imports from."""
    modules: dict[str, _Module] = {}
    waiting = [entry]
    for name in waiting:
        if name not in modules:
            modules[name] = _parse(name, read(name))
            waiting += (source for source, _ in modules[name].imports)
    for name, module in modules.items():
        for source, wanted in module.imports:
            if wanted not in modules[source].exports:
                raise JoinError(f"{name} imports {wanted}, which {source} does not export")
    needs = {name: [source for source, _ in module.imports] for name, module in modules.items()}
    order = TopologicalSorter(needs).static_order()
    return "const modules = {};\n" + "".join(_block(name, modules[name]) for name in order)


def trimmed(text: str) -> str:
    """A script or a style sheet without its comments, indentation and blank lines."""
    lines = map(str.strip, _COMMENT.sub("", text).splitlines())
    return "".join(f"{line}\n" for line in lines if line)


def _parse(name: str, text: str) -> _Module:
    imports: list[tuple[str, str]] = []

    def take(found: re.Match[str]) -> str:
        source = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2]))
        names = [each.strip() for each in found[1].split(",") if each.strip()]
        imports.extend((source, each.split()[0]) for each in names)
        return f'const {{ {", ".join(names).replace(" as ", ": ")} }} = modules["{source}"];'

    text = _IMPORT.sub(take, trimmed(text))
    body = _EXPORT.sub(r"\1", text)
    if other := _OTHER_FORM.search(body):
        raise JoinError(f"{name} has a form that cannot be joined: {other[0]}")
    return _Module(imports, [found[2] for found in _EXPORT.finditer(text)], body)


def _block(name: str, module: _Module) -> str:
    return f'{{\n{module.body}modules["{name}"] = {{ {", ".join(module.exports)} }};\n}}\n'
