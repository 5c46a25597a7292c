"""The server that the desktop game starts for itself. Run as a module, this file is that child.

The child reads a pipe from its parent. However the parent ends, the system closes the pipe.
"""

import json
import logging
import os
import signal
import subprocess
import sys
import time
from threading import Lock, Thread

from golf_core import Cause, GolfError

CHILD_FLAG = "--child-server"
_GRACE_SECONDS = 1
_TRIES = 3


class ChildTrouble(Cause):
    CHILD_FAILED = "the game's own server could not start ({detail})"


class ChildServer:
    """Starting takes about a second, and raises `GolfError`. If it dies, it is started again.

    Publish to `url`. Links use `address`: the `public_url` if there is one.
    """

    def __init__(self, *, home_network: bool = False, public_url: str = "") -> None:
        host = "0.0.0.0" if home_network else "127.0.0.1"
        self._flags = {"host": host, "public_url": public_url or None}
        self._lock, self._closed = Lock(), False
        self._process, started = _start(self._flags)
        self.url, self.address = started["url"], started["address"]
        Thread(target=self._revive, args=[started["port"]], daemon=True).start()

    @property
    def pid(self) -> int:
        return self._process.pid

    def close(self) -> None:
        with self._lock:
            self._closed = True
            _stop(self._process)

    def _revive(self, port: str) -> None:
        while True:
            self._process.wait()
            time.sleep(_GRACE_SECONDS)
            with self._lock:
                if self._closed:
                    return
                _stop(self._process)
                try:
                    self._process, _ = _start({**self._flags, "port": port})
                except GolfError:
                    return  # the publisher goes on saying that the server is out of reach


def _start(flags: dict[str, str | None]) -> tuple[subprocess.Popen[bytes], dict[str, str]]:
    """A child that dies before it has said anything is started again."""
    for _ in range(_TRIES):
        process, started = _spawn(flags)
        if "url" in started:
            return process, started
        _stop(process)
        if started:
            break
    detail = started.get("trouble", f"exit status {process.returncode}")
    raise GolfError(ChildTrouble.CHILD_FAILED, detail=detail)


def _spawn(flags: dict[str, str | None]) -> tuple[subprocess.Popen[bytes], dict[str, str]]:
    # The built app is its own Python, and takes no -m.
    this_file = [CHILD_FLAG] if getattr(sys, "frozen", False) else ["-P", "-m", __name__]
    try:
        process = subprocess.Popen(
            [sys.executable, *this_file, json.dumps(flags)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Ctrl+C is for the game, which says its goodbyes first.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError as error:
        raise GolfError(ChildTrouble.CHILD_FAILED, detail=error) from None
    assert process.stdout is not None
    with process.stdout:
        return process, json.loads(process.stdout.readline() or "{}")


def _stop(process: subprocess.Popen[bytes]) -> None:
    assert process.stdin is not None
    process.stdin.close()
    try:
        process.wait(2 * _GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def be_the_child(flags: dict[str, str]) -> None:
    # The pipe moves off standard input: on Windows, a read in progress there hangs new processes.
    Thread(target=_end_with_parent, args=[os.dup(0)], daemon=True).start()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    from golf_server.listening import listen, listen_near, local_address, network_address
    from golf_server.server import run
    from golf_server.settings import ServerSettings

    try:
        settings = ServerSettings(**flags)  # type: ignore[arg-type]
        # A tunnel, or a link that is already out, leads to one port and no other.
        fixed = settings.public_url or "port" in flags
        listener = (listen if fixed else listen_near)(settings.host, settings.port)
    except (GolfError, ValueError) as error:
        print(json.dumps({"trouble": " ".join(str(error).split())}), flush=True)
        return
    started = {
        "url": local_address(listener),
        "address": settings.public_url or network_address(listener),
        "port": str(listener.getsockname()[1]),
    }
    run(settings, listener, lambda: print(json.dumps(started), flush=True), logging.ERROR)


def _end_with_parent(pipe: int) -> None:
    os.read(pipe, 1)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(_GRACE_SECONDS)
    os._exit(0)


if __name__ == "__main__":
    be_the_child(json.loads(sys.argv[1]))
