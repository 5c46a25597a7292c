"""The static site in Chromium, beside a bare start of Pyodide as it is shipped."""

import argparse
import gzip
import shutil
import tarfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import sync_playwright

from golf_web.site import write_site
from golf_web.site.runtime import PYODIDE

BARE = {
    "index.html": """<!doctype html><link rel="icon" href="data:,"><script>
        window.opened = new Promise((resolve) => {
            const worker = new Worker("worker.js", { type: "module" });
            worker.onmessage = () => resolve(performance.now());
        });</script>""",
    "worker.js": """import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1 + 1"));""",
}
# A player who presses the daily as soon as it is there, and draws as soon as the cards are.
PLAYER = """if (location.pathname === "/golf/") {
    const found = (selector) => new Promise((resolve) => {
        const look = setInterval(() => {
            const target = document.querySelector(selector);
            if (target) resolve(target, clearInterval(look));
        }, 5);
    });
    const [sent, post] = [new Map(), Worker.prototype.postMessage];
    window.answers = [];
    const firstMove = new Promise((resolve) => {
        Worker.prototype.postMessage = function (message) {
            if (message.engine) (window.engine = this).addEventListener("message", ({ data }) => {
                if (!sent.has(data.id)) return;
                answers.push(performance.now() - sent.get(data.id));
                resolve(performance.now());
            });
            else if (message.frame.includes('"seq"'))
                sent.set(JSON.parse(message.frame).id, performance.now());
            post.call(this, message);
        };
    });
    window.opened = (async () => {
        localStorage.clear();
        (await found("button.daily")).click();
        window.painted = performance.now();
        (await found("[data-stock][aria-label]")).click();
        return firstMove;
    })();
}"""
KEPT_OFFLINE = """async () => {
    await navigator.serviceWorker.ready;
    const memory = await caches.open(`golf memory ${location.origin}/golf/`);
    return (await memory.keys()).length > 0;
}"""

# With the page at rest, so that drawing without a graphics card is not counted.
MOVES = """async () => {
    const [game] = Object.keys(localStorage).filter((key) => key.startsWith("golf.game."));
    const first = JSON.parse(localStorage[game]).events.length;
    answers.length = 0;
    for (let seq = first; seq < first + 30; seq++) {
        await new Promise((resolve) => setTimeout(resolve, 100));
        const ask = { type: seq < first + 15 ? "draw" : "undo", seq, ms: 1e9 };
        const frame = JSON.stringify({ id: 1000 + seq, today: "2026-12-25", ask });
        engine.postMessage({ frame, upload: new Uint8Array() });
        const { data } = await new Promise((heard) => engine.addEventListener("message", heard));
        if (!data.answer) throw new Error(JSON.stringify(data));
    }
    return answers;
}"""


class Host(SimpleHTTPRequestHandler):
    asked = []  # noqa: RUF012

    def log_message(self, *_):
        self.asked.append(self.path)


def lay_out(folder):
    write_site(folder / "golf")
    (folder / "bare").mkdir()
    with tarfile.open(PYODIDE.path) as archive:
        for member in archive:
            (folder / "bare" / Path(member.name).name).write_bytes(
                archive.extractfile(member).read()
            )
    for name, text in BARE.items():
        (folder / "bare" / name).write_text(text)


def visits(playwright, url, figures):
    """A first visit in a new profile, and a later one after the browser has been closed."""
    name = url.split("/")[-2]
    with TemporaryDirectory() as profile:
        for visit in ("first", "later"):
            browser = playwright.chromium.launch_persistent_context(
                profile,
                executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
                args=["--disable-background-networking", "--no-proxy-server"],
                viewport={"width": 390, "height": 844},
                # Without a graphics card, animation would take a core from the engine.
                reduced_motion="reduce",
            )
            browser.add_init_script(PLAYER)
            page = browser.pages[0]
            page.wait_for_timeout(1000)  # the browser's own start
            Host.asked.clear()
            page.goto(url)
            figures.setdefault((name, visit), []).append(page.evaluate("opened"))
            if name == "golf":
                note_the_rest(page, visit, figures)
            browser.close()


def note_the_rest(page, visit, figures):
    figures.setdefault(("painted", visit), []).append(page.evaluate("painted"))
    while not page.evaluate(KEPT_OFFLINE):
        page.wait_for_timeout(200)
    if visit == "first":
        figures["fetched"] = set(Host.asked)
    page.wait_for_selector("[data-settled=true]")
    figures.setdefault("answers", []).extend(page.evaluate(MOVES))


def report(figures, folder):
    print("| | The site | Bare Pyodide | Ratio | Target |\n|---|---|---|---|---|")
    for visit, target in (("first", 0.75), ("later", 0.5)):
        ours, bare = figures["golf", visit], figures["bare", visit]
        ratio = median(one / other for one, other in zip(ours, bare, strict=True))
        times = f"{median(ours) / 1000:.2f} s | {median(bare) / 1000:.2f} s"
        print(f"| Opening to first move, {visit} visit | {times} | {ratio:.2f} | {target} |")
    print(f"| Start screen, first visit | {median(figures['painted', 'first']) / 1000:.2f} s |")
    paths = (folder / path.strip("/") for path in figures["fetched"])
    contents = [(path / "index.html" if path.is_dir() else path).read_bytes() for path in paths]
    plain, compressed = sum(map(len, contents)), sum(len(gzip.compress(c)) for c in contents)
    print(f"| All that a first visit fetches, gzipped | {compressed / 1e6:.2f} MB | | | 6 MB |")
    print(f"| The same, from a host that compresses nothing | {plain / 1e6:.2f} MB |")
    typical, slow = median(figures["answers"]), quantiles(figures["answers"], n=20)[-1]
    print(
        f"| A move answered: median, 95th percentile | {typical:.1f}, {slow:.1f} ms | | | 16.7 ms |"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=5)
    turns, figures = parser.parse_args().turns, {}
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        lay_out(Path(name))
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=name)) as host:
            Thread(target=host.serve_forever, daemon=True).start()
            # The two take turns, so that a busy moment slows them alike.
            for site in ("bare", "golf") * turns:
                visits(playwright, f"http://127.0.0.1:{host.server_port}/{site}/", figures)
            host.shutdown()
        report(figures, Path(name))


if __name__ == "__main__":
    main()
