# PyInstaller's recipe, which build.py runs. It gives this file the names that are not imported.
import re
import runpy
import sys
import tomllib
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from golf_core.version import VERSION
from golf_web.licences import licences_text

NAME = "Golf Solitaire"
ROOT = Path(SPECPATH).parents[1]
ICON = None if sys.platform == "linux" else str(ROOT / "build/app/icon.png")

project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
sources = [ROOT / folder for folder in project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]]

# Commands, screens and the caddie are imported only when wanted, so every module is named.
files = [file.relative_to(source.parent) for source in sources for file in source.rglob("*.py")]
modules = [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files]
data = [file for source in sources for file in collect_data_files(source.name)]
data += copy_metadata("golf-solitaire")  # the default site

analysis = Analysis(
    [str(ROOT / "apps/cli/src/golf_cli/built_app.py")],
    hiddenimports=modules,
    datas=data,
    # Nothing here needs a line editor, and GNU's is under the GPL.
    excludes=[
        *("hypothesis", "mypy", "pytest", "setuptools", "tkinter", "fontTools"),
        *("readline", "curses", "_curses"),
    ],
)
LEFT_OUT = (
    # A graphics driver needs the system's own copies of these, which may be newer.
    *("libstdc++.so", "libgcc_s.so", "libX", "libxcb.so", "libGL", "libfontconfig.so"),
    *("ucrtbase.dll", "api-ms-win-"),  # part of Windows
    # The game uses none of these. The first holds FFmpeg for macOS, which is under the GPL.
    *("arcade/lib/", "libavcodec", "libavformat", "libavutil", "libsw"),
    *("arcade/resources/system/fonts/", "arcade/resources/system/gui_basic_assets/"),
)
binaries, datas = (
    [entry for entry in entries if not Path(entry[0]).as_posix().startswith(LEFT_OUT)]
    for entries in (analysis.binaries, analysis.datas)
)
# arcade's hook makes a folder of this file, and arcade then complains at every start.
datas = [(re.sub(r"VERSION.VERSION$", "VERSION", name), *rest) for name, *rest in datas]

notices_of = runpy.run_path(str(ROOT / "scripts/app/notices.py"))["notices_of"]
held = [source for _, source, _ in (*analysis.scripts, *analysis.pure, *binaries, *datas) if source]
licences = ROOT / "build/app/licences.txt"
licences.write_text(licences_text(notices_of(held)), encoding="utf-8-sig")
datas.append((licences.name, str(licences), "DATA"))

code = PYZ(analysis.pure), analysis.scripts
options = {"icon": ICON, "exclude_binaries": True}
# A file that starts the app from Finder arrives by argv emulation.
programs = [EXE(*code, name=NAME, console=False, argv_emulation=sys.platform == "darwin", **options)]
if sys.platform == "win32":  # A program there has either a console or none, so commands get their own.
    programs.append(EXE(*code, name="golf", console=True, **options))
folder = COLLECT(*programs, binaries, datas, name=NAME)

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
        version=VERSION,
        info_plist={
            "CFBundleDocumentTypes": [replay],
            "LSMinimumSystemVersion": "14.0",  # NumPy's build needs it
            "NSHighResolutionCapable": True,
        },
    )
