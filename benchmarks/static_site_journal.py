"""A three-year player and a tenth of one on the static site in Chromium, against a new player."""

import argparse
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from golf_core import share_code
from golf_web.site import write_site
from last_release import last_release
from static_site import browser_in, casual_hole, press, print_table
from three_years import records_of
from throttled_host import ThrottledHost

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.static_site import SAVE_DATA

SHARES = {"New": 0, "A tenth": 0.1, "Three years": 1}
# From the last move until the engine has judged it and the page has stored it; and then from the
# result's request, which waits for a pause on the table, until its sheet has come.
TIME_THE_FINISH = """() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
        if (message.frame?.includes('"show-result"')) window.askedAt ??= performance.now();
        postMessage.call(this, message);
    };
    const pressed = new Promise((resolve) => addEventListener("keydown", resolve, true));
    window.finish = pressed.then(async ({ timeStamp }) => {
        await seen("[data-settled=false]", true);
        const judged = (await seen("[data-settled=true]", true)) - timeStamp;
        return judged + (await seen("dialog.result .badges", true)) - askedAt;
    });
}"""


def import_seconds(page, records, *, with_progress=True):
    page.get_by_role("button", name="Records").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import").click()
    began = time.perf_counter()
    chooser.value.set_files(records)
    if with_progress:
        page.wait_for_selector("dialog progress[value]")
    page.locator(".toast", has_text="friend").or_(
        page.locator(".toast", has_text="full")
    ).first.wait_for()
    return time.perf_counter() - began


def last_releases_import(playwright, url, records):
    with TemporaryDirectory() as profile, browser_in(playwright, profile) as browser:
        page = browser.pages[0]
        page.goto(url)
        page.get_by_text("Par 5").wait_for()
        return import_seconds(page, records, with_progress=False)


def play_a_hole(page, url, deal):
    """On a later visit. Gives the seconds until the engine has the journal, and a finish's ms."""
    game = casual_hole(deal)
    page.goto("about:blank")
    page.goto(f"{url}?play={share_code(game.state)}", wait_until="commit")
    ready = page.evaluate("seen('[data-settled=true]')") / 1000
    *moves, last = game.state.hole.moves
    for move in moves:
        press(page, move)
    page.wait_for_selector("[data-settled=true]")
    time.sleep(1)
    page.evaluate(TIME_THE_FINISH)
    press(page, last)
    return ready, page.evaluate("finish")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=7)
    parser.add_argument("--records", type=Path, nargs=2, help="made earlier: a tenth, and all")
    options, figures = parser.parse_args(), defaultdict(lambda: defaultdict(list))
    with TemporaryDirectory() as name, sync_playwright() as playwright, ExitStack() as stack:
        folder = Path(name)
        write_site(folder / "now")
        with last_release() as run:
            run("-m", "golf_cli", "site", str(folder / "last"))
        host = stack.enter_context(ThrottledHost(folder))
        url, pages, files = f"{host.url}now/", {}, iter(options.records or ())
        for player, share in SHARES.items():
            browser = stack.enter_context(browser_in(playwright, folder / player))
            # The caddie's time is not the journal's, and its worker would take the other core.
            browser.add_init_script(SAVE_DATA)
            page = pages[player] = browser.pages[0]
            page.goto(url)
            page.wait_for_function("() => localStorage['golf.start-page']")
            if share:
                records = folder / "records.json"
                records.write_bytes(
                    next(files).read_bytes() if options.records else records_of(share)
                )
                now = import_seconds(page, records)
                stored = page.evaluate("navigator.storage.estimate()")["usageDetails"]["indexedDB"]
                page.goto("about:blank")
                last = last_releases_import(playwright, f"{host.url}last/", records)
                print(
                    f"{player}: {stored / 1e6:.1f} MB stored. The import takes {now:.1f} s, ",
                    end="",
                )
                print(f"{now / last:.2f} times the last release's {last:.1f} s.", flush=True)
        # They take turns, so that a busy moment slows them alike.
        for deal in range(1, options.turns + 1):
            for player, page in pages.items():
                ready, finish = play_a_hole(page, url, 100_000 + deal)
                page.goto("about:blank")
                figures["A later visit, until the engine is ready, s"][player].append(ready)
                figures["Finishing a hole, ms"][player].append(finish)
    print_table(list(SHARES), figures)
    new, *others = map(median, figures["Finishing a hole, ms"].values())
    print("\nFinishing, against a new player:", ", ".join(f"{each / new:.2f}" for each in others))


if __name__ == "__main__":
    main()
