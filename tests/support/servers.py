"""Real servers, each in a process of its own on loopback: `golf serve` and `redis-server`."""

import os
import socket
import subprocess
import sys
import tempfile
from collections import deque
from http.client import HTTPConnection
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

from support.command import GOLF
from support.waiting import until

_reserved = deque()


def free_port():
    """It refuses connections until a test's server listens on it, and nobody else is given it.

    Linux lets a server bind a port that is held by a socket which never listens.
    """
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    _reserved.append(holder)
    if len(_reserved) > (200 if sys.platform == "linux" else 0):
        _reserved.popleft().close()
    return port


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Process:
    """Use it in a `with`. It keeps its port through `kill` and `start`."""

    process = None

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory()
        self.folder = Path(self._folder.name)
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *failure):
        if self.process:
            self.kill()
        self._folder.cleanup()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def revive(self):
        if self.process.poll() is not None:
            self.start()

    def log(self):
        return (self.folder / "log").read_text(encoding="utf-8")

    def _run(self, command, **options):
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(command, **{"stdout": log, "stderr": log, **options})


class Server(Process):
    """Takes `golf serve`'s flags, and its environment as keywords."""

    command = GOLF

    def __init__(self, *flags, **environment):
        self._flags, self._environment = [str(flag) for flag in flags], environment
        self.port = free_port()

    def __exit__(self, *failure):
        log = self.log()
        super().__exit__()
        assert "Traceback" not in log, log

    def start(self):
        command = [*self.command, "serve", "--port", str(self.port), *self._flags]
        self._run(command, stdout=subprocess.PIPE, env={**os.environ, **self._environment})
        with self.process.stdout as output:
            self.url = output.readline().decode().strip()
        assert self.url.startswith("http://"), self.log()
        self.port = int(self.url.rpartition(":")[2])

    def ws(self, path):
        return f"ws://127.0.0.1:{self.port}{path}"

    def get(self, path, headers=(), method="GET"):
        """The response, with its `body` read."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, path, headers=dict(headers))
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.get("/metrics").body.decode())
        samples = (sample for family in families for sample in family.samples)
        return sum(
            s.value for s in samples if s.name == name and labels.items() <= s.labels.items()
        )


class Redis(Process):
    """It saves nothing, so it comes back empty."""

    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"

    def start(self):
        address = ["--bind", "127.0.0.1", "--port", str(self.port)]
        self._run(["redis-server", *address, "--save", "", "--dir", str(self.folder)])
        until(lambda: is_listening(self.port))
