"""The pinned Python runtime for browsers: fetched once through npm and pip, checked, and cached."""

import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from golf_core import GolfError
from golf_web.site.programs import gist, node_program, run
from golf_web.site.trouble import SiteTrouble

_PYTHON, _PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"


@dataclass(frozen=True)
class Pin:
    name: str
    version: str
    sha256: str

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    @property
    def path(self) -> Path:
        """Where it is kept."""
        return cache_folder() / "runtime" / f"{self.name}-{self.version}"

    def is_cached(self) -> bool:
        return self.path.is_file() and self.is_in(self.path)

    def is_in(self, file: Path) -> bool:
        return sha256(file.read_bytes()).hexdigest() == self.sha256


# The wheels are built for one version of Pyodide's ABI, so they all move together.
PYODIDE = Pin(
    "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
MSGSPEC = Pin(
    "msgspec", "0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"
)
NUMPY = Pin("numpy", "2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc")
CHARSETS = Pin(
    "charset-normalizer",
    "3.5.3",
    "2e7fbd98443f28a5ed8004f0b058edcc4720a3d344adf007c0b7f1adbff2f59f",
)
PINS = (PYODIDE, MSGSPEC, NUMPY, CHARSETS)


def cache_folder() -> Path:
    """GOLF_CACHE, or the platform's cache folder. It may not exist yet."""
    if chosen := os.environ.get("GOLF_CACHE"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (it never raises)
    return user_cache_path("golf-solitaire", appauthor=False)


def runtime_is_fetched() -> bool:
    return all(pin.path.is_file() for pin in PINS)


def fetch_runtime(on_fetch: Callable[[Pin], object] = lambda pin: None) -> None:
    """Fetches whatever the cache lacks, or holds damaged. Raises `GolfError`."""
    for pin in PINS:
        if not pin.is_cached():
            command = _download_command(pin)
            on_fetch(pin)
            _fetch(pin, command)


def _download_command(pin: Pin) -> list[str]:
    """Neither command runs any of the package's code."""
    if pin is PYODIDE:
        return [node_program("npm"), "pack", "--ignore-scripts", f"{pin.name}@{pin.version}"]
    target = ["--platform", _PLATFORM, "--python-version", _PYTHON, "--only-binary", ":all:"]
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--no-input"]
    return [*pip, *target, f"{pin.name}=={pin.version}"]


def _fetch(pin: Pin, command: list[str]) -> None:
    pin.path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=pin.path.parent) as name:
        if (complaint := run(command, Path(name))) is not None:
            raise _fetch_failure(pin, complaint)
        found = [file for file in Path(name).iterdir() if file.is_file() and pin.is_in(file)]
        if not found:
            raise GolfError(SiteTrouble.RUNTIME_CHECKSUM, package=pin)
        found[0].replace(pin.path)


def _fetch_failure(pin: Pin, complaint: str) -> GolfError:
    # With no network too, pip ends by saying that there is no such version.
    if broken := re.search(r"connection broken by '(\w+)", complaint):
        return GolfError(SiteTrouble.INDEX_UNREACHABLE, package=pin, detail=broken[1])
    if re.search("No matching (distribution|version) found", complaint):
        return GolfError(SiteTrouble.RUNTIME_WITHDRAWN, package=pin)
    return GolfError(SiteTrouble.RUNTIME_NOT_FETCHED, package=pin, detail=gist(complaint))
