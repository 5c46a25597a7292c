"""A first visit to the static site by a friend's link, in Chromium, through a throttled host."""

import argparse
import shutil
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from golf_core import Course, Game, Move, share_code
from golf_web.site import write_site
from throttled_host import ThrottledHost, packed

LINES = {"slow": (1.6, 150), "middling": (9, 60), "fast": (50, 30)}
IDLE_SECONDS = 5

# `seen(selector)` is the time of the first frame that has it, or `atOnce` of its being in the page.
# `costs` are those of the key presses, until a card has its new place.
STOPWATCH = """
window.seen = (selector, atOnce) => new Promise(function look(resolve) {
    const note = () => resolve(performance.now());
    if (document.querySelector(selector)) return atOnce ? note() : requestAnimationFrame(note);
    new MutationObserver((_, observer) => [observer.disconnect(), look(resolve)])
        .observe(document, { subtree: true, childList: true, attributes: true });
});
window.costs = [];
addEventListener("keydown", () => (window.down = performance.now()), true);
addEventListener("load", () => new MutationObserver(() => {
    if (window.down) costs.push(performance.now() - window.down);
    window.down = 0;
}).observe(document, { subtree: true, attributeFilter: ["data-place"] }));
"""
# Somebody who accepts the invitation as soon as it is there, and draws as soon as the cards are.
VISITOR = """
if (location.hash.startsWith("#g/")) window.marks = (async () => {
    const invitation = await seen("dialog.offer button.primary");
    dispatchEvent(new PointerEvent("pointerup")); // A real tap starts the sound.
    document.querySelector("dialog.offer button.primary").click();
    await seen("[data-stock][aria-label]");
    document.querySelector("[data-stock]").click();
    const move = await seen("button[aria-label^=Undo]:not([aria-disabled=true])");
    const later = ["[data-settled=true]", "dialog.result", ".note.caddie"];
    window.later = Promise.all(later.map((selector) => seen(selector)));
    return { invitation, move, origin: performance.timeOrigin };
})();
"""


def casual_hole(deal):
    """After a first draw, it plays whatever fits."""
    game = Game.start(Course.of_deal(deal), id="casual")
    game.move(Move.DRAW)
    while not game.state.finished:
        game.move(game.state.position.legal_moves()[0])
    return game


@contextmanager
def browser_in(playwright, profile):
    """A phone's screen. Without a graphics card, animation would take a core from the engine."""
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
        args=["--disable-background-networking", "--no-proxy-server", "--disable-gpu"],
        viewport={"width": 390, "height": 844},
        reduced_motion="reduce",
        locale="en-US",
    ) as browser:
        browser.set_default_timeout(300_000)
        browser.add_init_script(STOPWATCH)
        browser.pages[0].wait_for_timeout(1000)  # the browser's own start
        yield browser


def press(page, move):
    page.keyboard.press("Space" if move == Move.DRAW else move)


def first_visit(playwright, host, deal):
    game = casual_hole(deal)
    with TemporaryDirectory() as profile, browser_in(playwright, profile) as browser:
        page = browser.pages[0]
        browser.add_init_script(VISITOR)
        page.goto(f"{host.url}#g/{share_code(game.state)}?by=Ann", wait_until="commit")
        invitation, move, origin = page.evaluate("marks").values()
        before = sum(size for moment, size in host.sent if moment * 1000 <= origin + move)
        for each in game.state.hole.moves[1:]:
            time.sleep(1)
            press(page, each)
        engine, result, caddie = page.evaluate("later")
        figures = {
            "Invitation, s": invitation / 1000,
            "First move, s": move / 1000,
            "First move, against the invitation": move / invitation,
            "Fetched by then, KB": before / 1000,
            "The engine has judged the moves, s": engine / 1000,
            "The caddie's verdict after the result, s": (caddie - result) / 1000,
            "A move on show, median, ms": median(page.evaluate("costs")),
            "A move on show, 95th percentile, ms": quantiles(page.evaluate("costs"), n=20)[-1],
        }
        page.keyboard.press("Escape")
        return {**figures, "A table left alone, % of a core": idle_cpu(browser, host)}


def idle_cpu(browser, host):
    """Of all the browser's processes, once it has its offline copy."""
    time.sleep(IDLE_SECONDS)
    while time.time() - host.sent[-1][0] < IDLE_SECONDS:
        time.sleep(1)
    devtools = browser.browser.new_browser_cdp_session()

    def seconds():
        return sum(
            each["cpuTime"] for each in devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        )

    before = seconds()
    time.sleep(IDLE_SECONDS)
    return 100 * (seconds() - before) / IDLE_SECONDS


def print_table(columns, figures):
    """Each cell is the median, and the range."""
    print(f"| | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    for name, by_column in figures.items():
        cells = (by_column[column] for column in columns)
        spelt = (f"{median(all):.3g} ({min(all):.3g}–{max(all):.3g})" for all in cells)
        print(f"| {name} | {' | '.join(spelt)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--lines", nargs="+", choices=LINES, default=list(LINES))
    options, figures = parser.parse_args(), defaultdict(lambda: defaultdict(list))
    columns = {"{} Mbit/s, {} ms".format(*LINES[name]): LINES[name] for name in options.lines}
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        write_site(Path(name))
        sizes = {file: len(packed(file)[0]) for file in Path(name).rglob("*.*")}
        for deal in range(1, options.turns + 1):
            for column, line in columns.items():
                with ThrottledHost(name, *line) as host:
                    for figure, value in first_visit(playwright, host, deal).items():
                        figures[figure][column].append(value)
    print_table(columns, figures)
    needed = sum(size for file, size in sizes.items() if file.name.startswith(("index.", "play.")))
    print(f"\nThe page, its styles and its script: {needed / 1000:.0f} KB.")
    print(f"The whole site: {sum(sizes.values()) / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()
