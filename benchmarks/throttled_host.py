"""A static host on loopback, behind a slow line. A browser's own throttling misses its workers."""

import gzip
import mimetypes
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock, Thread
from urllib.parse import urlsplit

PACKET = 4096


class ThrottledHost(ThreadingHTTPServer):
    """Like GitHub Pages, it compresses text and lets files be cached for ten minutes. All
    connections share the bandwidth, and each connection and each request costs a round trip."""

    def __init__(self, root, megabits=float("inf"), round_trip_ms=0):
        super().__init__(("127.0.0.1", 0), _Files)
        self.root, self.url = Path(root), f"http://127.0.0.1:{self.server_port}/"
        self.round_trip, self._bytes_a_second = round_trip_ms / 1000, megabits * 1e6 / 8
        self.sent = []  # of each packet: when, and how many bytes
        self._free_at, self._lock = 0.0, Lock()
        Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *failure):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, address):
        """A browser may hang up at any moment."""

    def carry(self, size):
        with self._lock:
            # A sleep that overshoots a little must not slow the line.
            begins = max(self._free_at, time.time() - 0.005)
            self._free_at = arrives = begins + size / self._bytes_a_second
        time.sleep(max(0, arrives - time.time()))
        self.sent.append((time.time(), size))


class _Files(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def setup(self):
        super().setup()
        time.sleep(self.server.round_trip)

    def do_GET(self):
        time.sleep(self.server.round_trip)
        file = self.server.root / urlsplit(self.path).path.strip("/")
        file = file / "index.html" if file.is_dir() else file
        if not file.is_file():
            return self.send_error(404)
        content, headers = packed(file)
        self.send_response(200)
        for header in {**headers, "Content-Length": len(content)}.items():
            self.send_header(*header)
        self.end_headers()
        for start in range(0, len(content), PACKET):
            packet = content[start : start + PACKET]
            self.server.carry(len(packet))
            self.wfile.write(packet)
        return None

    def log_message(self, *_):
        pass


@cache
def packed(file):
    kind, encoding = mimetypes.guess_type(file)
    kind = "application/octet-stream" if encoding or not kind else kind
    headers = {"Content-Type": kind, "Cache-Control": "max-age=600"}
    if kind.startswith("text/") or kind.endswith(("javascript", "json", "xml")):
        return gzip.compress(file.read_bytes(), 6), {**headers, "Content-Encoding": "gzip"}
    return file.read_bytes(), headers
