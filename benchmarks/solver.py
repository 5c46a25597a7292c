"""The solver beside black-hole-solver, or beside trying every move; hints, reviews and memory."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import quantiles

import psutil

from golf_core import Hole, Position, Rule, board_text, deal_board, is_clear
from golf_solver import hint_for, review, solve

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.exhaustive import fewest_strokes

# Says which of some deals can be cleared under a rule.
Solver = Callable[[Sequence[int], Rule], list[bool]]

PEER_FLAGS = {Rule.KING_STOP: [], Rule.STANDARD: ["--queens-on-kings"], Rule.WRAP: ["--wrap-ranks"]}
DEALS_A_TURN = 20
DEALS_FOR_MEMORY = 3000


def ours(deals: Sequence[int], rule: Rule) -> list[bool]:
    return [solve(Position.opening(deal_board(deal), rule)).clearable for deal in deals]


def exhaustive(deals: Sequence[int], rule: Rule) -> list[bool]:
    return [is_clear(fewest_strokes(Position.opening(deal_board(deal), rule))) for deal in deals]


def peer(binary: Path, deals: Sequence[int], rule: Rule) -> list[bool]:
    command = [binary.resolve(), "--game", "golf", *PEER_FLAGS[rule]]
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{deal}.txt") for deal in deals]
        for deal, file in zip(deals, files, strict=True):
            file.write_text(board_text(deal_board(deal)))
        # Its multi-bhs-solver takes many boards at once, which spares it a start-up for each.
        runs = [files] if "multi" in binary.name else [[file] for file in files]
        printed = "".join(
            subprocess.run([*command, *run], capture_output=True, text=True).stdout for run in runs
        )
    return [line == "Solved!" for line in printed.splitlines() if line.endswith("olved!")]


def cpu_seconds() -> float:
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def race(baseline: Solver, deals: range, rule: Rule) -> list[float]:
    """Milliseconds a deal, ours and then its. They take turns, so a busy moment slows both."""
    seconds = [0.0, 0.0]
    for first in range(0, len(deals), DEALS_A_TURN):
        answers = []
        for index, solver in enumerate((ours, baseline)):
            began = cpu_seconds()
            answers.append(solver(deals[first : first + DEALS_A_TURN], rule))
            seconds[index] += cpu_seconds() - began
        if answers[0] != answers[1]:
            sys.exit(f"The two disagree under {rule}, from deal {deals[first]}: {answers}")
    return [1000 * spent / len(deals) for spent in seconds]


def print_race(name: str, baseline: Solver, deals: range) -> None:
    print(f"{f'CPU a deal, 1-{len(deals)}':<20}{'ours':>10}{name:>13}{'ratio':>8}  target")
    rows = {rule.value: race(baseline, deals, rule) for rule in Rule}
    rows["together"] = [sum(column) for column in zip(*rows.values(), strict=True)]
    for label, (mine, its) in rows.items():
        target = 5 if label == "together" else 2
        print(f"{label:<20}{mine:7.1f} ms{its:10.1f} ms{its / mine:8.1f}  {target}")


def played_holes() -> Iterator[list[Hole]]:
    """Each is a hole after every move of a player who takes any card that fits."""
    rng = Random(1)
    for deal in range(1, 41):
        for rule in Rule:
            holes = [Hole.opening(deal, deal_board(deal), rule)]
            while moves := holes[-1].position.legal_moves():
                holes.append(holes[-1].after(rng.choice(moves[:-1] or moves)))
            yield holes


def milliseconds(job: Callable[[Hole], object], hole: Hole) -> float:
    began = time.perf_counter()
    job(hole)
    return 1000 * (time.perf_counter() - began)


def print_waits() -> None:
    games = list(played_holes())
    hints = [milliseconds(hint_for, hole) for holes in games for hole in holes[:-1]]
    reviews = [milliseconds(review, holes[-1]) for holes in games]
    for label, waits, target in (("hints", hints, "p99 100"), ("reviews", reviews, "worst 500")):
        cuts = quantiles(waits, n=100, method="inclusive")
        figures = f"median {cuts[49]:.1f}, p99 {cuts[98]:.1f}, worst {max(waits):.1f} ms"
        print(f"{f'{len(waits):,} {label}':<20}{figures} (target {target})")


def print_memory() -> None:
    command = [sys.executable, "-m", "golf_cli", "solve", "1-2000000000", "--json", "--jobs", "1"]
    with psutil.Popen(command, stdout=subprocess.PIPE) as job:
        sizes = [job.memory_info().rss for _ in range(DEALS_FOR_MEMORY) if job.stdout.readline()]
        job.stdout.close()
    early, peak = max(sizes[:300]) / 1e6, max(sizes) / 1e6
    figures = f"{early:.0f} MB by deal 300, {peak:.0f} MB by deal {len(sizes):,}"
    print(f"{'golf solve':<20}{figures} (target 100)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="multi-bhs-solver or black-hole-solve")
    parser.add_argument("--deals", type=int, help="300 with a peer; 2 without, which is slow")
    options = parser.parse_args()
    if options.peer:
        print_race("peer", partial(peer, options.peer), range(1, 1 + (options.deals or 300)))
    else:
        print_race("exhaustive", exhaustive, range(1, 1 + (options.deals or 2)))
    print_waits()
    print_memory()


if __name__ == "__main__":
    main()
