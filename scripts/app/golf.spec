# PyInstaller's recipe, which build.py runs. It gives this file the names that are not imported.
import sys
import tomllib
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

NAME = "Golf Solitaire"
ROOT = Path(SPECPATH).parents[1]
ICON = None if sys.platform == "linux" else str(ROOT / "build/app/icon.png")

project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
sources = [ROOT / folder for folder in project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]]

# Commands, screens and the caddie are imported only when wanted, so every module is named.
files = [file.relative_to(source.parent) for source in sources for file in source.rglob("*.py")]
modules = [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files]
data = [file for source in sources for file in collect_data_files(source.name)]
data += copy_metadata("golf-solitaire")  # the version, and the default site

analysis = Analysis(
    [str(ROOT / "apps/cli/src/golf_cli/built_app.py")],
    hiddenimports=modules,
    datas=data,
    excludes=["hypothesis", "mypy", "pytest", "setuptools", "tkinter", "fontTools"],
)
# A graphics driver needs the system's own copies of these, which may be newer.
SYSTEMS_OWN = ("libstdc++.so", "libgcc_s.so", "libX", "libxcb.so", "libGL", "libfontconfig.so")
binaries = [entry for entry in analysis.binaries if not entry[0].startswith(SYSTEMS_OWN)]

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    name=NAME,
    icon=ICON,
    console=False,
    exclude_binaries=True,
    argv_emulation=sys.platform == "darwin",  # how a file opened from the Finder arrives
)
folder = COLLECT(program, binaries, analysis.datas, name=NAME)

if sys.platform == "darwin":
    replay = {
        "CFBundleTypeName": "Golf Solitaire replay",
        "CFBundleTypeExtensions": ["golf"],
        "CFBundleTypeRole": "Viewer",
    }
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=ICON,
        bundle_identifier="games.golf-solitaire",
        version=version("golf-solitaire"),
        info_plist={"CFBundleDocumentTypes": [replay], "NSHighResolutionCapable": True},
    )
