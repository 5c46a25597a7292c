"""WebKitGTK, the nearest thing to Safari that Linux has, over classic WebDriver."""

import base64
import json
from contextlib import closing
from http.client import HTTPConnection

from support.other_browsers import Page
from support.servers import Process, free_port, is_listening
from support.waiting import PATIENCE, until


class WebKit(Process, Page):
    """One window in a fresh profile, on a `Display`."""

    def __init__(self, display):
        self._display, self._port, self._session = display, free_port(), "/session"

    def start(self):
        self._run(["WebKitWebDriver", f"--port={self._port}"], env=self._display.environment)
        until(lambda: is_listening(self._port))
        self._session += "/" + self._ask("POST", "", capabilities={})["sessionId"]

    def kill(self):
        try:
            self._ask("DELETE", "")
        finally:
            super().kill()

    def goto(self, url):
        self._ask("POST", "/url", url=url)

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self._ask("GET", "/screenshot")))

    def _run_script(self, expression):
        return self._ask("POST", "/execute/sync", script=f"return {expression}", args=[])

    def _perform(self, actions):
        self._ask("POST", "/actions", actions=[actions])

    def _ask(self, method, path, **body):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=2 * PATIENCE)) as driver:
            driver.request(method, self._session + path, json.dumps(body) if body else None)
            answer = driver.getresponse()
            value = json.load(answer)["value"]
        assert answer.status == 200, value
        return value
