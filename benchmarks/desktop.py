"""The window beside a bare arcade window with 52 sprites, on a virtual screen of its own.

Run: python benchmarks/desktop.py
"""

import json
import subprocess
import sys
import time
from itertools import product
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import psutil

from golf_core import Course, Rule
from golf_play import Player
from golf_play.commands import Begin
from golf_storage.stored_games import StoredGames

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.display import Display
from support.games import finish
from support.window import GameProcess

RUNS = 5
STORED_GAMES = 10_000
CADDIE_DEALS = 1, 2, 3
NAMES = 2000
LONG_RUN_DEAL = 338  # Its best line has a run of 19, and clears the hole.


def probe(display, home, *arguments):
    command = [sys.executable, Path(__file__).with_name("desktop_probes.py"), *map(str, arguments)]
    environment = {**display.environment, "GOLF_HOME": str(home)}
    began = time.time()
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True)
    figures = json.loads(done.stdout)
    if "shown" in figures:
        figures["seconds"] = figures["shown"] - began
    return figures


def quickest(display, *probes):
    """The least seconds of each probe. They take turns, so that they share any bad moment."""
    turns = [[probe(display, *each)["seconds"] for each in probes] for _ in range(RUNS)]
    return map(min, zip(*turns, strict=True))


def milliseconds(runs, name):
    """The mean frame of the quickest run."""
    return 1e3 * min(mean(run[name]) for run in runs)


def fill(home):
    def fail(trouble):
        raise trouble

    store = StoredGames(fail, home)
    player = Player(store)
    for number in range(1, STORED_GAMES + 1):
        finish(player.do(Begin(Course.of_deal(number, tuple(Rule)[number % 3]))))
    store.close()


def idle_share(display, home):
    with GameProcess(display, "play", "--deal", 1, GOLF_HOME=str(home)) as game:
        game.moves("d")
        time.sleep(8)  # The flag comes to rest, and so does the caddie.
        window = psutil.Process(game.process.pid)
        family = [window, *window.children(recursive=True)]
        before = sum(sum(each.cpu_times()[:2]) for each in family)
        time.sleep(10)
        return 10 * (sum(sum(each.cpu_times()[:2]) for each in family) - before)


def the_caddie(display):
    """Each hole is a newcomer's first, so the caddie's process has yet to start."""
    runs = {True: [], False: []}
    for deal, works_ahead in product(CADDIE_DEALS, runs):
        with TemporaryDirectory() as home:
            runs[works_ahead].append(probe(display, home, "game_verdict", deal, works_ahead))
    ahead, not_ahead = ([run["seconds"] for run in runs[each]] for each in runs)
    yield "wait for the caddie's words (s)", max(ahead), 0, "+", 1
    yield "  beside no work ahead (s)", mean(ahead), mean(not_ahead), "x", 1
    frames = (1e3 * mean(t for run in runs[each] for t in run["frames"]) for each in runs)
    yield "a move's frame meanwhile (ms)", *frames, "x", 1.5


def pasting(display):
    runs = []
    for names in (NAMES, NAMES // 4):
        with TemporaryDirectory() as home:
            runs.append(probe(display, home, "game_paste", names))
    many, fewer = runs
    yield f"{NAMES:,} names beside a quarter (s)", many["seconds"], fewer["seconds"], "x", 4
    yield "  the window's longest pause (s)", many["held"], 0, "+", 0.2


def measure(display, empty, full):
    """Rows of a name, our figure, the baseline, and the target for their ratio or difference."""
    bare, start, table, start_full, records, records_full = quickest(
        display,
        (empty, "bare_start"),
        (empty, "game_start"),
        (empty, "game_start", "play", "--deal", 1),
        (full, "game_start"),
        (empty, "game_records"),
        (full, "game_records"),
    )
    yield "first frame, start screen (s)", start, bare, "x", 1.5
    yield "first frame, table (s)", table, bare, "x", 1.5
    yield f"start-up with {STORED_GAMES:,} games (s)", start_full, start, "+", 0.2
    yield f"records with {STORED_GAMES:,} games (s)", records_full, records, "+", 0.2
    turns = [
        (probe(display, empty, "bare_frames"), probe(display, empty, "game_frames", LONG_RUN_DEAL))
        for _ in range(3)
    ]
    bare, game = zip(*turns, strict=True)
    frame = milliseconds(bare, "frames")
    yield "frame, biggest sparks (ms)", milliseconds(game, "frames"), frame, "x", 1.5
    yield "frame, hole in one (ms)", milliseconds(game, "fireworks"), frame, "x", 1.5
    yield "memory after a hole (MB)", game[0]["memory"] / 1e6, bare[0]["memory"] / 1e6, "x", 1.5
    yield "left alone (% of a core)", idle_share(display, empty), 0, "+", 2
    yield from the_caddie(display)
    yield from pasting(display)


def main():
    row = "{:34}{:>8}{:>10}{:>9}{:>8}  {}".format
    print(row("", "figure", "baseline", "", "target", ""))
    with Display() as display, TemporaryDirectory() as folder:
        empty, full = Path(folder, "empty"), Path(folder, "full")
        fill(full)
        for name, figure, baseline, sign, target in measure(display, empty, full):
            against = figure / baseline if sign == "x" else figure - baseline
            figures = f"{figure:.2f}", f"{baseline:.2f}", f"{sign} {against:.2f}"
            print(row(name, *figures, f"{sign} {target}", "" if against <= target else "missed"))


if __name__ == "__main__":
    main()
