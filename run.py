"""Sets the project up in .venv, then starts the game or runs the tests.

python3 run.py            opens the game
python3 run.py ARGS...    runs `golf ARGS...`
python3 run.py test       runs every check; `test -s NAME` runs one nox session
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

GAME_PACKAGES = [
    "libgl1",
    "libgl1-mesa-dri",
    "libxrender1",
    "libxi6",
    "libfontconfig1",
    "libopenal1",
]
TEST_PACKAGES = [
    *GAME_PACKAGES,
    *("xvfb", "xauth", "xdotool", "xclip", "libegl1", "fonts-noto-cjk"),
    *("chromium", "firefox-esr", "redis-server", "nginx-light", "openssl", "git"),
]


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python meets first)
        sys.exit("Golf Solitaire needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        # A Node from elsewhere brings its own npm, and Debian's would conflict with it.
        if not install_system_packages(TEST_PACKAGES + ([] if shutil.which("npm") else ["npm"])):
            return 1
        install_project(".[dev]")
        return run([PYTHON, "-m", "nox", *arguments[1:]], cwd=ROOT)
    if not arguments or arguments[0] in ("play", "open"):
        # If they stay missing, the game says so itself and opens in the browser instead.
        install_system_packages(GAME_PACKAGES)
    install_project(".")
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
        install = [*apt, "install", *missing]
        if run(install, stdout=subprocess.DEVNULL) == 0:
            return True
    say(f"Could not install them. As root, run: apt-get install {' '.join(missing)}")
    return False


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}\n", package]
    return "installed" in subprocess.run(query, capture_output=True, text=True).stdout.split()


def install_project(requirement: str) -> None:
    """Skipped when nothing that it depends on has changed, so later starts need no network."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    digest = hashlib.sha256(recipe + f"{requirement}{ROOT}{sys.version}".encode()).hexdigest()
    stamp = VENV / f"installed-{digest[:16]}"
    if stamp.exists():
        return
    say("Installing Python packages in .venv; this takes a minute, once.")
    # Debian ships venv without ensurepip, so the system's pip fills the new environment.
    if not PYTHON.exists():
        venv.create(VENV, symlinks=os.name != "nt")
    pip = [sys.executable, "-m", "pip", "--python", PYTHON, "--disable-pip-version-check"]
    if run([*pip, "install", "-q", "-c", "constraints.txt", "-e", requirement], cwd=ROOT) != 0:
        sys.exit("pip could not install the packages; it needs version 22.3 and the network.")
    stamp.touch()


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
    sys.exit(main(sys.argv[1:]))
