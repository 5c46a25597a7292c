"""The static site, and plain hosts for it."""

import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from support.servers import Process

SUB_PATH = "some games/골프"
_QUOTED = "some%20games/%EA%B3%A8%ED%94%84"
_IS_KEPT = """async () => {
    const { active, installing, waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
    const memory = await caches.open(`golf memory ${new URL(".", location.href)}`);
    return active?.state === "activated" && !installing && !waiting && (await memory.keys()).length;
}"""


class PlainHost(Process):
    """`python -m http.server` on a folder. Its `url` is the sub-path's."""

    def __init__(self, root):
        self._root = root

    def start(self):
        command = [sys.executable, "-um", "http.server", "--bind", "127.0.0.1", "0"]
        self._run(command, cwd=self._root, stdout=subprocess.PIPE)
        with self.process.stdout as output:
            self.url = f"http://127.0.0.1:{int(output.readline().split()[5])}/{_QUOTED}"


class FaultyHost(ThreadingHTTPServer):
    """A host in this process. A file whose path holds `held` waits for `release`, and one whose
    path holds `missing` is not found. Use it in a `with`."""

    held = missing = None

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=root))
        self.url = f"http://127.0.0.1:{self.server_port}/{_QUOTED}"
        self.release, self.asked = threading.Event(), []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *failure):
        self.release.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, address):
        """A browser may hang up at any moment."""


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        host.asked.append(self.path)
        if host.held and host.held in self.path:
            host.release.wait()
        if host.missing and host.missing in self.path:
            return self.send_error(503)
        return super().do_GET()

    def log_message(self, *_):
        pass


def is_kept_offline(page):
    """Whether the service worker has the whole build, and the engine its snapshot."""
    return page.evaluate(_IS_KEPT)
