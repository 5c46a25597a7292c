"""The system's own Firefox, over WebDriver BiDi. Playwright can drive only its patched build."""

import base64
import json
import re
import shutil
from itertools import count

import pytest
from websockets.sync.client import connect

from support.other_browsers import Page
from support.servers import Process
from support.waiting import PATIENCE, until

_PREFERENCES = {
    "ui.prefersReducedMotion": 1,
    "intl.accept_languages": "en-US",
    # Every name is this computer, so that the browser's own services call nobody.
    "network.dns.forceResolve": "127.0.0.1",
    "network.proxy.type": 0,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}


class Firefox(Process, Page):
    """One tab in a fresh profile. `errors` lists what its pages have thrown or logged as errors."""

    def start(self):
        path = shutil.which("firefox-esr") or shutil.which("firefox")
        assert path, "the browser tests need Firefox on PATH (Debian's package: firefox-esr)"
        lines = [f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in _PREFERENCES.items()]
        (self.folder / "user.js").write_text("\n".join(lines))
        self._run([path, "--headless", "--profile", self.folder, "--remote-debugging-port=0"])
        address = until(lambda: re.search(r"listening on (ws://\S+)\n", self.log()), 2 * PATIENCE)
        self._socket = connect(
            f"{address[1]}/session", open_timeout=PATIENCE, max_size=None, proxy=None, legacy=True
        )
        self._ids, self.errors = count(), []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]

    def quit(self):
        self._ask("browser.close")
        self._socket.close()
        self.process.wait(PATIENCE)

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def screenshot(self, path):
        picture = self._ask("browsingContext.captureScreenshot", context=self._tab)
        path.write_bytes(base64.b64decode(picture["data"]))

    def _run_script(self, expression):
        target = {"context": self._tab}
        done = self._ask("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert done["type"] == "success", done["exceptionDetails"]["text"]
        return done["result"]["value"]

    def _perform(self, actions):
        self._ask("input.performActions", context=self._tab, actions=[actions])

    def _ask(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            if message.get("params", {}).get("level") == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


@pytest.fixture
def firefox():
    """A `Page`. Any console error fails the test."""
    with Firefox() as page:
        yield page
        errors = list(page.errors)
        page.quit()
    assert not errors, "\n".join(errors)
