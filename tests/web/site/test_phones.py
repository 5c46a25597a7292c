"""What real phones do to the game, acted out in Chromium."""

import json

from golf_core import share_code
from support.games import game_of
from support.servers import Server
from support.static_site import FaultyHost, is_kept_offline
from support.waiting import until

# A module that uses wasm-gc has an instruction with the prefix 0xFB. The others here are tiny.
NOTE_WASM_GC = """self.wasmGc = 0;
const note = (bytes) => (wasmGc += bytes.length < 1000 && new Uint8Array(bytes).includes(0xfb));
const watched = {
    apply: (real, _, given) => (note(given[0]), real(...given)),
    construct: (real, given) => (note(given[0]), new real(...given)),
};
for (const name of ["compile", "Module"]) WebAssembly[name] = new Proxy(WebAssembly[name], watched);
"""
DEAL = f"/?code={share_code(game_of(7).state)}"


def test_the_engine_uses_no_wasm_gc_and_saving_data_keeps_numpy_away(root, visitor):
    (script,) = root.rglob("engine.*.js")
    body = NOTE_WASM_GC + script.read_text("utf-8")
    with FaultyHost(root) as host:
        player = visitor(host, saves_data=True)
        page = player.page
        page.route(
            "**/engine.*.js", lambda to: to.fulfill(content_type="text/javascript", body=body)
        )
        player.visit(DEAL).sees(game_of(7))
        player.keys("d")
        until(lambda: is_kept_offline(page))
        assert page.workers[0].evaluate("self.wasmGc") == 0
        page.reload()
        player.sees(game_of(7, "d"))
        assert not [path for path in host.asked if "numpy" in path]


def test_under_a_server_a_page_that_its_engine_killed_stays_on_the_socket(root, visitor):
    with Server() as server:
        until(lambda: "engine" in json.loads(server.get("/engine.json").body))
        player = visitor(server)
        page = player.page
        for arrive in (lambda: player.visit(DEAL), page.reload):
            with page.expect_worker():
                arrive()
            until(lambda: page.evaluate("localStorage['golf.engine-starting']"))

        # All that a killed tab leaves is its storage.
        again = visitor(server, storage_state=page.context.storage_state())
        page.close()
        with again.page.expect_response("**/engine.json") as offer:
            again.visit(DEAL)
        offer.value.finished()
        again.settled().keys("d")
        again.sees(game_of(7, "d"))
        assert not again.page.workers
