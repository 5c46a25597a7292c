"""Puts the site in a folder, which a host may be serving at that moment."""

from collections.abc import Mapping
from pathlib import Path

from golf_core import BadInput
from golf_web.site.app import GENERATOR
from golf_web.site.files import FOLDER, is_built
from golf_web.site.trouble import SiteTrouble


def claim(folder: Path) -> None:
    """Makes the folder if need be. One with somebody else's site in it is refused."""
    page = folder / "index.html"
    if page.exists() and GENERATOR.encode() not in page.read_bytes():
        raise BadInput(SiteTrouble.ANOTHER_SITE)
    (folder / FOLDER).mkdir(parents=True, exist_ok=True)


def publish(files: Mapping[str, bytes], folder: Path) -> None:
    """Each file appears whole. An earlier build's then go, and all others are left alone."""
    draft = folder / FOLDER / "draft.tmp"
    for path, content in files.items():
        draft.write_bytes(content)
        draft.replace(folder / path)
    for file in (folder / FOLDER).iterdir():
        if is_built(file.name) and f"{FOLDER}/{file.name}" not in files:
            file.unlink()
