"""Runs inside Pyodide: imports the game, and compiles every module that doing so has needed.

It reads /build/{game,msgspec,charsets,numpy}, and writes /build/out/{python,game,numpy}.
"""

import ast
import marshal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

BUILD = Path("/build")
# What the libraries import only in the middle of a call.
IMPORTED_LATE = """
    _pylong _strptime copy dataclasses decimal encodings.ascii encodings.cp1252 encodings.cp949
    encodings.euc_kr encodings.idna encodings.latin_1 encodings.utf_16 encodings.utf_16_be
    encodings.utf_16_le encodings.utf_32 encodings.utf_32_be encodings.utf_32_le encodings.utf_8_sig
    encodings.cp437 glob heapq json string traceback uuid warnings _colorize"""
IMPORTED_LATE_BY_NUMPY = "numpy numpy.linalg numpy.ma numpy.random"
_SOURCELESS_HEADER = MAGIC_NUMBER + bytes(12)
compiled: set[str] = set()


def names_imported(source: Path) -> list[str]:
    """Its own, and those of its imports, wherever in the module they stand."""
    own = source.relative_to(BUILD / "game").with_suffix("").as_posix()
    names = [own.removesuffix("/__init__").replace("/", ".")]
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
    return names


def write_compiled(pack: str, path: str, source: str) -> None:
    # Pyodide and NumPy build on their own docstrings.
    optimize = 0 if "pyodide" in path or path.startswith("numpy") else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    target = BUILD / "out" / pack / f"{path}c"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(_SOURCELESS_HEADER + marshal.dumps(code))


def compile_imported(pack: str) -> None:
    for module in list(sys.modules.values()):
        spec = vars(module).get("__spec__") if isinstance(module, type(sys)) else None
        origin = getattr(spec, "origin", None) or ""
        if spec and origin.endswith(".py") and origin not in compiled and "golf_" not in origin:
            compiled.add(origin)
            stem = spec.name.replace(".", "/")
            path = f"{stem}/__init__.py" if origin.endswith("__init__.py") else f"{stem}.py"
            write_compiled(pack, path, spec.loader.get_source(spec.name))


def main() -> None:
    sources = sorted((BUILD / "game").rglob("*.py"))
    names = sorted({name for source in sources for name in names_imported(source)})
    sys.path += ["/build/game", "/build/msgspec", "/build/charsets"]
    for name in ["golf_web.engine", *IMPORTED_LATE.split()]:
        import_module(name)
    for name in names:
        # Such as NumPy, which comes later, and what only a desktop has.
        with suppress(ImportError):
            import_module(name)
    compile_imported("python")

    sys.path.append("/build/numpy")
    for name in IMPORTED_LATE_BY_NUMPY.split():
        import_module(name)
    for name in names:
        with suppress(ImportError):
            import_module(name)
    compile_imported("numpy")

    for source in sources:
        path = source.relative_to(BUILD / "game").as_posix()
        write_compiled("game", path, source.read_text(encoding="utf-8"))


if __name__ == "__main__":
    main()
