"""The static site, and plain hosts for it."""

import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support.servers import Process

SUB_PATH = "some games/골프"
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
_QUOTED = "some%20games/%EA%B3%A8%ED%94%84"
_IS_KEPT = """async () => {
    const { active, installing, waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
    return active?.state === "activated" && !installing && !waiting;
}"""
_KEPT = """async () => (await (await caches.open(`golf ${new URL(".", location.href)}`)).keys())
    .map(({ url }) => url.split("/").at(-1))"""


@pytest.fixture(scope="session")
def built_site(request, tmp_path_factory):
    """A host's root folder, and the cache. The runtime is fetched into pytest's own cache once, and
    the engine is compiled again only when the game has changed."""
    import fcntl  # Windows has none, and loads this module too.

    from golf_web.site import write_site

    cache, root = request.config.cache.mkdir("golf"), tmp_path_factory.mktemp("host")
    with pytest.MonkeyPatch.context() as patch, (cache / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        patch.setenv("GOLF_CACHE", str(cache))
        write_site(root / SUB_PATH)
    return root, cache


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
    """Whether the service worker has the whole build, but perhaps for the caddie's files."""
    return page.evaluate(_IS_KEPT)


def kept_files(page):
    return set(page.evaluate(_KEPT))
