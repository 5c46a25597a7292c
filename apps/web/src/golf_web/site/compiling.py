"""Compiles the game with Pyodide's own Python, which runs under Node. The outcome is cached."""

import json
import shutil
import tarfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from golf_core import GolfError
from golf_web.licences import is_notice
from golf_web.site import stand_ins
from golf_web.site.packs import compressed, packed
from golf_web.site.programs import gist, node_program, run
from golf_web.site.runtime import CHARSETS, MSGSPEC, NUMPY, PINS, PYODIDE, cache_folder
from golf_web.site.trouble import SiteTrouble

_HERE = Path(__file__).parent
_PACKAGES = (
    *("golf_core", "golf_solver", "golf_text", "golf_play", "golf_web.engine"),
    *("golf_art", "golf_web.documents"),  # for "Save as web page"
)
_NOT_IN_A_BROWSER = ("golf_solver/processes.py", "golf_art/pictures.py", "golf_art/raster.py")
_BUILDS_KEPT = 3


def compiled_engine(on_compile: Callable[[], object] = lambda: None) -> dict[str, bytes]:
    """Pyodide's scripts, its WebAssembly, and the packs of modules. Raises `GolfError`."""
    game = _game_files()
    kept = cache_folder() / "engine" / f"{_fingerprint(game)}.zip"
    with suppress(OSError, BadZipFile), ZipFile(kept) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
    node = node_program("node")
    on_compile()
    kept.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=kept.parent) as name:
        folder = Path(name)
        _lay_out(folder, game)
        if (complaint := run([node, "compile.mjs"], folder)) is not None:
            raise GolfError(SiteTrouble.ENGINE_NOT_COMPILED, detail=gist(complaint))
        parts = _parts(folder)
        (folder / "parts").write_bytes(_zipped(parts))
        (folder / "parts").replace(kept)
    for old in sorted(kept.parent.glob("*.zip"), key=lambda f: -f.stat().st_mtime)[_BUILDS_KEPT:]:
        old.unlink(missing_ok=True)
    return parts


def _game_files() -> dict[str, bytes]:
    files = {"golf_web/__init__.py": b""}
    for package in _PACKAGES:
        spec = find_spec(package)
        assert spec and spec.origin
        found = _files_in(Path(spec.origin).parent, "*.py")
        files |= {f"{package.replace('.', '/')}/{name}": content for name, content in found}
    files |= {name: source.encode() for name, source in stand_ins.for_the_game().items()}
    return {name: content for name, content in files.items() if name not in _NOT_IN_A_BROWSER}


def _fingerprint(game: dict[str, bytes]) -> str:
    builder = dict(_files_in(_HERE, "compil*.py", "compile.mjs", "packs.py", "stand_ins.py"))
    return sha256(packed(game | builder) + repr(PINS).encode()).hexdigest()[:16]


def _lay_out(folder: Path, game: dict[str, bytes]) -> None:
    for pin in PINS:
        if not pin.is_cached():
            raise GolfError(SiteTrouble.RUNTIME_CHECKSUM, package=pin)
    files = {f"game/{name}": content for name, content in game.items()}
    files |= {f"pyodide/{name}": content for name, content in _pyodide().items()}
    for pin in (MSGSPEC, NUMPY):
        files |= {f"{pin.name}/{name}": content for name, content in _unzipped(pin.path).items()}
    # Its compiled parts are optional, and would only add to the download.
    sources = {name: text for name, text in _unzipped(CHARSETS.path).items() if name[-3:] == ".py"}
    files |= {f"charsets/{name}": content for name, content in sources.items()}
    # Under Node, Pyodide imports this for sockets, and compiling opens none.
    files["node_modules/ws/index.js"] = b""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in ("compile.mjs", "compile_inside.py"):
        shutil.copy(_HERE / name, folder)


def _pyodide() -> dict[str, bytes]:
    """Its files, with the stand-ins in its standard library."""
    with tarfile.open(PYODIDE.path) as archive:
        opened = {Path(member.name).name: archive.extractfile(member) for member in archive}
        files = {name: file.read() for name, file in opened.items() if file}
    library = _unzipped(BytesIO(files["python_stdlib.zip"]))
    library |= {name: source.encode() for name, source in stand_ins.FOR_PYODIDE.items()}
    return files | {"python_stdlib.zip": _zipped(library)}


def _parts(folder: Path) -> dict[str, bytes]:
    def pack(name: str, *others: Iterator[tuple[str, bytes]]) -> bytes:
        files = dict(_files_in(folder / "out" / name, "*.pyc"))
        return compressed(packed(files | {path: each for other in others for path, each in other}))

    pyodide = folder / "pyodide"
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    numpy = _files_in(folder / "numpy", "*.so")
    return {
        "loader": (pyodide / "pyodide.mjs").read_bytes(),
        "glue": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "lock": json.dumps({"info": lock["info"], "packages": {}}).encode(),
        "wasm": compressed((pyodide / "pyodide.asm.wasm").read_bytes()),
        "python": pack("python", _files_in(folder / "msgspec", "*.so")),
        "game": pack("game"),
        "numpy": pack("numpy", (item for item in numpy if "_tests." not in item[0])),
        "licences": json.dumps(_notices()).encode(),
    }


def _notices() -> dict[str, str]:
    wheels = {pin: _unzipped(pin.path) for pin in PINS if pin is not PYODIDE}
    return {
        str(pin): "\n\n".join(
            f"{name}:\n\n{text.decode()}" for name, text in files.items() if is_notice(name)
        )
        for pin, files in wheels.items()
    }


def _files_in(folder: Path, *patterns: str) -> Iterator[tuple[str, bytes]]:
    for file in sorted({file for pattern in patterns for file in folder.rglob(pattern)}):
        yield file.relative_to(folder).as_posix(), file.read_bytes()


def _unzipped(source: Path | BytesIO) -> dict[str, bytes]:
    with ZipFile(source) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _zipped(files: dict[str, bytes]) -> bytes:
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, each in files.items():
            archive.writestr(name, each)
    return content.getvalue()
