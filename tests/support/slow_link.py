"""A slow network between a browser and a test's own server, on loopback."""

import queue
import socket
import threading
import time
from contextlib import suppress


class SlowLink:
    """Use it in a `with`, and visit its `url`. Bytes take `delay` seconds each way.

    The caddie's NumPy never comes through it, since starting that takes a page many seconds.
    """

    def __init__(self, server, delay):
        self._port, self._delay = server.port, delay
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets, self._dead = [], set()
        self._outage = None
        self.answering = threading.Event()  # clear it to hold back all that the server sends
        self.answering.set()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self):
        _in_background(self._accept)
        return self

    def __exit__(self, *failure):
        self.answering.set()
        self._sockets.append(self._listener)
        self.cut()
        for end in self._sockets:
            end.close()

    def cut(self):
        """The open connections break, with whatever was on its way."""
        for end in self._sockets:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def go_dead(self):
        """The open connections carry nothing more and never close, as after a phone has slept."""
        self._dead.update(self._sockets)

    def fail(self, how):
        """`how` is `cut` or `go_dead`, which then befalls each new connection too, until `mend`."""
        self._outage = how
        how()

    def mend(self):
        self._outage = None

    def _accept(self):
        while True:
            browser, _ = self._listener.accept()
            server = socket.create_connection(("127.0.0.1", self._port))
            self._sockets += [browser, server]
            if outage := self._outage:
                outage()
            for source, sink in ((browser, server), (server, browser)):
                on_the_way = queue.SimpleQueue()
                _in_background(self._read, source, on_the_way)
                _in_background(self._write, sink, on_the_way, sink is browser)

    def _read(self, source, on_the_way):
        chunk = True
        while chunk:
            chunk = source.recv(65536)
            if chunk.startswith(b"GET /app/numpy"):
                return
            on_the_way.put((time.monotonic() + self._delay, chunk))

    def _write(self, sink, on_the_way, is_answer):
        while True:
            due, chunk = on_the_way.get()
            time.sleep(max(0, due - time.monotonic()))
            if is_answer:
                self.answering.wait()
            if sink in self._dead:
                return None
            if not chunk:
                return sink.shutdown(socket.SHUT_WR)
            sink.sendall(chunk)


def _in_background(work, *arguments):
    def run():
        with suppress(OSError):
            work(*arguments)

    threading.Thread(target=run, daemon=True).start()
