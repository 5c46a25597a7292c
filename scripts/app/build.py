"""Builds the double-clickable app for this system, and packs it as one file in dist/."""

import platform
import shutil
import sys
from pathlib import Path

import PyInstaller.__main__

from golf_art import pictures

ROOT = Path(__file__).resolve().parents[2]
WORK, DIST = ROOT / "build" / "app", ROOT / "dist"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    pictures.logo(1024).save(WORK / "icon.png")  # PyInstaller makes the .ico or .icns from it.
    folders = "--workpath", str(WORK), "--distpath", str(DIST)
    recipe = Path(__file__).with_name("golf.spec")
    PyInstaller.__main__.run([str(recipe), "--noconfirm", "--log-level", "WARN", *folders])
    app = "Golf Solitaire.app" if SYSTEM == "macos" else "Golf Solitaire"
    if SYSTEM == "linux":  # Its programs hold no icon, so a launcher needs the picture.
        shutil.copy(WORK / "icon.png", DIST / app)
    if SYSTEM != "macos":  # Its app is signed whole, and Help leads to the copy inside.
        shutil.copy(WORK / "licences.txt", DIST / app)
    name = DIST / f"golf-solitaire-{SYSTEM}-{platform.machine().lower()}"
    # Python's zip files would lose the links and permissions that the other two need.
    print(shutil.make_archive(str(name), "zip" if SYSTEM == "windows" else "gztar", DIST, app))


if __name__ == "__main__":
    main()
