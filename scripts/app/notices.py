"""Gathers the notices of every file that PyInstaller puts in the app."""

import re
import subprocess
import sys
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

from golf_web.licences import is_notice, kept_notices

ROOT = Path(__file__).resolve().parents[2]
FONTS = ROOT / "apps/desktop/src/golf_desktop/fonts"
OURS = [ROOT / folder for folder in ("apps", "packages", "build")]


def notices_of(sources: Iterable[str]) -> dict[str, str]:
    """It ends the build if one of the files belongs to nothing whose notice is known."""
    owners = {
        Path(str(file.locate())).resolve(): package
        for package in distributions()
        for file in package.files or ()
    }
    files = {Path(source).resolve() for source in sources if Path(source).is_file()}
    packages = {owners[file] for file in files if file in owners}
    notices = {
        f"{package.name} {package.version}": _of_package(package)
        for package in packages
        if package.name != "golf-solitaire"
    }
    for file in files - owners.keys():
        if not any(map(file.is_relative_to, [*OURS, Path(sys.base_prefix).resolve()])):
            notices |= _of_system_library(file)
    # Debian's notices give some licences only by their paths.
    if cited := set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", "".join(notices.values()))):
        texts = (f"{path}:\n\n{_text(Path(path))}" for path in sorted(cited))
        notices["The licences that Debian's notices cite"] = "\n\n".join(texts)
    notices |= kept_notices("Python", "OpenSSL", "Chipmunk2D")
    if sys.platform == "win32":  # It names Microsoft's runtime too.
        notices["Python for Windows"] = _text(next(Path(sys.base_prefix).glob("LICENSE*.txt")))
    notices["Noto Sans CJK KR"] = _text(FONTS / "OFL.txt")
    notices["Noto Emoji"] = _text(FONTS / "OFL-emoji.txt")
    return dict(sorted(notices.items(), key=lambda notice: notice[0].lower()))


def _of_package(package: Distribution) -> str:
    files = [file for file in package.files or () if is_notice(file.as_posix())]
    texts = [f"{file}:\n\n{_text(Path(str(file.locate())))}" for file in files]
    # arcade has its text in its metadata.
    return "\n\n".join(texts) or package.metadata["License"] or sys.exit(_unknown(package.name))


def _of_system_library(file: Path) -> dict[str, str]:
    """Only Debian and its relatives can say whose a file is."""
    if sys.platform != "linux":
        sys.exit(_unknown(file))
    # The list of a package's files may have /lib for /usr/lib.
    query = ["dpkg-query", "--search", f"*{str(file).removeprefix('/usr')}"]
    owner = subprocess.run(query, capture_output=True, text=True).stdout.partition(":")[0]
    if not owner:
        sys.exit(_unknown(file))
    text = _text(Path("/usr/share/doc", owner, "copyright"))
    return {owner: text}


def _text(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")


def _unknown(what: object) -> str:
    return f"No notice is known for {what}. Leave it out in golf.spec, or add its notice."
