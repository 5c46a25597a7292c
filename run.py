"""Sets the project up in .venv, then starts the game or runs the tests.

python3 run.py            opens the game
python3 run.py ARGS...    runs `golf ARGS...`
python3 run.py test       runs every check; `test -s NAME` runs one nox session
"""

from __future__ import annotations  # An older Python must get as far as being told so.

import hashlib
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

GAME_PACKAGES = [
    *("libgl1", "libgl1-mesa-dri", "libxrender1", "libxi6", "libfontconfig1", "libopenal1"),
]
TEST_PACKAGES = [
    *GAME_PACKAGES,
    *("xvfb", "xauth", "xdotool", "xclip", "x11-xkb-utils", "libegl1", "fonts-noto-cjk"),
    *("chromium", "chromium-headless-shell", "firefox-esr", "npm"),
    *("redis-server", "nginx-light", "openssl", "git"),
]
# One of these programs, from anywhere, will do instead. Debian's package might conflict with it.
STAND_INS = {
    "npm": "npm",
    "firefox-esr": "firefox",
    "chromium": "chromium-browser",
    "chromium-headless-shell": "chromium-browser",
}

# arcade holds two of these to versions that Python 3.14 and 3.15 would have to compile.
ARCADE_NEEDS = ["pillow", "pyglet", "pymunk", "pytiled-parser"]

# What pip prints, and what it means. The first that matches is the cause.
CAUSES = [
    (r"No space left|not enough space", "the disk is full"),
    (r"Permission denied|Access is denied|Read-only file", "this folder cannot be written to"),
    (r"CERTIFICATE_VERIFY_FAILED", "the package index's certificate is not trusted"),
    (
        r"Failed building wheel|Failed to build|metadata-generation-failed|did not run success",
        "a package has no ready-made build for this Python and system, and compiling it failed",
    ),
    (r"(Connection|Proxy|Timeout)Error|Retrying", "the package index cannot be reached"),
    (
        r"No matching distribution|ResolutionImpossible",
        "a version in constraints.txt is not offered for this Python and system",
    ),
]


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python meets first)
        sys.exit(f"Golf Solitaire needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        if not install_system_packages(TEST_PACKAGES):
            return 1
        install_project("dev")
        return run([PYTHON, "-m", "nox", *arguments[1:]], cwd=ROOT)
    if not arguments or arguments[0] in ("play", "open", "--lang"):
        # If they stay missing, the game says so itself and opens in the browser instead.
        install_system_packages(GAME_PACKAGES)
    elif arguments[0] == "site":
        install_system_packages(["npm"])
    install_project()
    return run([PYTHON, "-m", "golf_cli", *arguments])


def install_system_packages(packages: list[str]) -> bool:
    """On Debian and its relatives. Where it may not install them, it names them."""
    if not shutil.which("apt-get"):
        return True
    missing = [package for package in packages if not is_installed(package)]
    if not missing:
        return True
    say(f"Installing system packages: {' '.join(missing)}")
    sudo = [] if os.geteuid() == 0 else ["sudo"] if sys.stdin.isatty() else ["sudo", "-n"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if shutil.which(apt[0]):
        run([*apt, "update"], stdout=subprocess.DEVNULL)
        if run([*apt, "install", *missing], stdout=subprocess.DEVNULL) == 0:
            return True
    say(f"Could not install them. As root, run: apt-get install {' '.join(missing)}")
    return False


def is_installed(package: str) -> bool:
    if package in STAND_INS and shutil.which(STAND_INS[package]):
        return True
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}\n", package]
    return "installed" in output_of(query).split()


def install_project(extra: str = "") -> None:
    """Skipped when nothing that it depends on has changed, so later starts need no network."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    place = ascii((ROOT, sys.base_prefix, sys.version)).encode()
    digest, stamp = hashlib.sha256(recipe + place).hexdigest(), VENV / "installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() in (digest + extra, digest + "dev"):
        return
    say("Installing Python packages in .venv; this takes a minute, once.")
    stamp.unlink(missing_ok=True)
    make_environment()
    options = ["-q", "--disable-pip-version-check", "-c", "constraints.txt"]
    # The pinned pip installs the rest twice as fast as an old one, and `golf site` needs it too.
    install([*find_pip(), "install", *options, "pip"])
    # Python compiles what it imports, which is a small part of what is installed.
    pip = [PYTHON, "-m", "pip", "install", "--no-compile", *options]
    install([*pip, *requirements(extra)])
    install([*pip, "--no-deps", "arcade", "-e", "."])
    make_paths_relative()
    stamp.write_text(digest + extra)


def make_environment() -> None:
    """One that another Python made holds that Python's compiled packages, so it starts afresh."""
    if output_of([PYTHON, "-c", "import sys; print(sys.version)"]).strip() != sys.version:
        if VENV.exists():
            say("Making .venv again, because it does not run this Python.")
        venv.create(VENV, clear=True, symlinks=os.name != "nt")


def find_pip() -> list[str | Path]:
    """Debian's Python has pip without ensurepip, and some others have it the other way round."""
    if "--python " in output_of([sys.executable, "-m", "pip", "--help"]):
        return [sys.executable, "-m", "pip", "--python", PYTHON]
    output_of([PYTHON, "-m", "ensurepip"])
    if output_of([PYTHON, "-m", "pip", "--version"]):
        return [PYTHON, "-m", "pip"]
    sys.exit("Could not install: this Python has no pip 22.3 or newer (on Debian: python3-pip).")


def requirements(extra: str) -> list[str]:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"].get(extra, [])]
    return [*(line for line in wanted if not line.startswith("arcade")), *ARCADE_NEEDS]


def install(command: list[str | Path]) -> None:
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(command, cwd=ROOT, text=True, errors="replace", **streams)
    if done.returncode != 0:
        say(done.stdout)
        sys.exit(f"Could not install the packages: {cause_of(done.stdout)}.")


def cause_of(complaint: str) -> str:
    causes = (cause for pattern, cause in CAUSES if re.search(pattern, complaint))
    return next(causes, "pip's own words are above")


def make_paths_relative() -> None:
    """pip writes them in UTF-8, and Python 3.11 reads them in the locale's encoding, like cp949.

    Relative paths leave out the folder's name, so they are ASCII.
    """
    for file in VENV.glob("[Ll]ib/**/site-packages/*golf_solitaire*.pth"):
        sources = file.read_text(encoding="utf-8").splitlines()
        lines = [os.path.relpath(file.parent / source, file.parent) for source in sources]
        file.write_text("\n".join(lines), encoding="utf-8")


def output_of(command: list[str | Path]) -> str:
    """Nothing, if it cannot be run."""
    try:
        return subprocess.run(command, capture_output=True, text=True, errors="replace").stdout
    except OSError:
        return ""


def run(command: list[str | Path], cwd: Path | None = None, stdout: int | None = None) -> int:
    with subprocess.Popen(command, cwd=cwd, stdout=stdout) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                continue  # Ctrl-C reaches the child too, which decides how to end


def say(message: str) -> None:
    print(message, file=sys.stderr)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("\nAborted!")
    except OSError as error:
        sys.exit(f"Could not set up .venv: {error}")
