"""The caddie's speed beside the solver's, its quality against exact values, and how it scores."""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, reduce
from pathlib import Path
from random import Random
from statistics import fmean, quantiles, stdev

import psutil
from msgspec.structs import replace

from golf_core import Hole, Move, Position, Rule, deal_board, is_clear
from golf_play.caddie import Question, consult
from golf_play.replay import caddies_commentary
from golf_solver import CaddieReview, Sight, advise, caddie_review, solve
from last_release import last_release

REFERENCE = Path(__file__).parents[1] / "tests" / "reference" / "caddie.jsonl"
# The estimate's constants were fitted on deals 1001-1042, so no check uses those.
FIRST_OTHER_DEAL = 2001

# A hole, and before each move the exact expected strokes of every choice.
Known = tuple[Hole, Sequence[dict[str, float]]]


def opening(deal: int, rule: Rule) -> Hole:
    return Hole.opening(deal, deal_board(deal), rule)


def after(hole: Hole, moves: Iterable[str]) -> Hole:
    return reduce(Hole.after, map(Move, moves), hole)


def played(hole: Hole, choose: Callable[[Position], Iterable[str]]) -> Hole:
    while not hole.finished:
        hole = after(hole, choose(hole.position))
    return hole


def longest_run(position: Position) -> Sequence[Move]:
    return solve(replace(position, stock=())).moves or [Move.DRAW]


def any_card(rng: Random, position: Position) -> list[Move]:
    moves = position.legal_moves()
    return [rng.choice(moves[:-1] or moves)]


def seconds(job: Callable[[], object], repeats: int) -> float:
    """The least CPU time, since a busy machine only ever adds to it."""
    spent = []
    for _ in range(repeats):
        began = time.process_time()
        job()
        spent.append(time.process_time() - began)
    return min(spent)


def with_error(values: Sequence[float], places: int = 2) -> str:
    return f"{fmean(values):.{places}f} ± {stdev(values) / len(values) ** 0.5:.{places}f}"


def print_speed(deals: int) -> None:
    rows = []
    for deal in range(1, deals + 1):
        for rule in Rule:
            hole = played(opening(deal, rule), partial(any_card, Random(deal)))
            start = hole.positions[0]
            solving = seconds(partial(solve, start), 5)
            advising = seconds(partial(advise, Sight.of(start)), 2)
            rows.append((solving, advising, seconds(partial(caddie_review, hole), 1)))
    solves, *others = zip(*rows, strict=True)
    print(f"{f'solve, {len(rows)} holes':<20}{1000 * fmean(solves):.1f} ms")
    print(f"{'  the quickest':<20}{1000 * min(solves):.1f} ms")
    for label, spent, target in zip(("first advice", "review"), others, (60, 400), strict=True):
        ratios = [ours / its for ours, its in zip(spent, solves, strict=True)]
        print(
            f"{label:<20}mean {fmean(spent):.2f} s, worst {max(spent):.2f} s; times solve: "
            f"together {sum(spent) / sum(solves):.0f}, worst {max(ratios):.0f} "
            f"(target {target}, exceeded on {sum(ratio > target for ratio in ratios)} holes)"
        )
    print(f"{'golf review':<20}{peak_megabytes():.0f} MB at its peak (target 400)")


def peak_megabytes() -> float:
    """Of the command, on a player who only draws: that keeps every shape alive the longest."""
    golf = [sys.executable, "-m", "golf_cli"]
    record = [*golf, "record", "--deal", "4", "--moves", "d" * 16, "-o", "-"]
    with subprocess.Popen(record, stdout=subprocess.PIPE) as recording:
        review = [*golf, "review", "-", "--caddie"]
        with psutil.Popen(review, stdin=recording.stdout, stdout=subprocess.DEVNULL) as job:
            peak = 0
            while job.poll() is None:
                peak = max(peak, job.memory_info().rss)
                time.sleep(0.002)
    return peak / 1e6


def reference_games() -> Iterator[Known]:
    for row in map(json.loads, REFERENCE.read_text(encoding="utf-8").splitlines()):
        hole = opening(row["deal"], Rule(row["rule"]))
        yield after(hole, row["moves"]), row["choices"]


def other_games(count: int) -> Iterator[Known]:
    """The caddie's own games, worked out as --exact does. Each takes a minute."""
    for deal in range(FIRST_OTHER_DEAL, FIRST_OTHER_DEAL + count):
        hole = opening(deal, list(Rule)[deal % len(Rule)])
        hole = after(hole, caddie_review(hole).line)
        yield hole, choices_of(caddie_review(hole, exact=True))


def choices_of(review: CaddieReview) -> list[dict[str, float]]:
    pairs = zip(review.expected, review.costs, strict=False)
    return [{move: least + cost for move, cost in costs.items()} for least, costs in pairs]


def print_quality(label: str, games: Iterable[Known]) -> None:
    given_away, exact_errors, errors, loss_errors = [], [], [], []
    for hole, known in games:
        review = caddie_review(hole)
        given_away.append(0.0)
        for index, (ours, truth) in enumerate(zip(choices_of(review), known, strict=True)):
            best, least = review.best[index], min(truth.values())
            given_away[-1] += truth[best] - least
            if review.exact[index]:
                exact_errors += [abs(ours[move] - truth[move]) for move in truth]
                continue
            errors.append(abs(review.expected[index] - least))
            # Only a small loss can be mistaken for none, or none for a mistake.
            near = [move for move in truth if move != best and truth[move] - least < 1]
            loss_errors += [abs(review.costs[index][m] - (truth[m] - least)) for m in near]
    most = quantiles(loss_errors, n=20)[-1]
    print(f"{label}, {len(given_away)} games")
    print(f"  {len(exact_errors):,} exact: out by at most {max(exact_errors):.4f} (target 0.01)")
    print(f"  advice: gives away {with_error(given_away, 3)} strokes a hole (target 0.10)")
    print(f"  {len(errors):,} estimates: out by {fmean(errors):.2f} on average (target 0.7)")
    print(f"  {len(loss_errors):,} small losses: 19 in 20 within {most:.2f}")


def print_study(deals: int) -> None:
    players: dict[str, Callable[[Hole], int]] = {
        "longest run": lambda hole: played(hole, longest_run).position.strokes,
        "caddie": lambda hole: caddie_review(hole).strokes,
        "hindsight": lambda hole: solve(hole.position).strokes,
    }
    print(f"Deals 1-{deals}: mean strokes, and % cleared, each ± its standard error")
    for rule in Rule:
        for name, strokes_of in players.items():
            strokes = [strokes_of(opening(deal, rule)) for deal in range(1, deals + 1)]
            clears = with_error([100 * is_clear(each) for each in strokes], 1)
            print(f"{rule:<11}{name:<13}{with_error(strokes):>14}{clears:>14}", flush=True)


def casual_holes(deals: int) -> Iterator[Hole]:
    """The rules take turns, and so do two players: any card that fits, and the longest run."""
    for deal in range(FIRST_OTHER_DEAL, FIRST_OTHER_DEAL + deals):
        player = partial(any_card, Random(deal)) if deal % 2 else longest_run
        yield played(opening(deal, list(Rule)[deal % len(Rule)]), player)


def print_cost(deals: int) -> None:
    """Each release is measured in a process of its own, so that each has its own peak."""
    arguments = __file__, "own-cost", "--deals", str(deals)
    with last_release() as run:
        before = json.loads(run(*arguments))
    now = json.loads(subprocess.check_output([sys.executable, *arguments]))
    for unit, ours, its in zip(("s", "MB"), now, before, strict=True):
        print(f"A worded review: {ours:.4g} {unit}, {ours / its:.2f} times the last release's")


def own_cost(deals: int) -> tuple[float, float]:
    """The mean CPU seconds of a review and its words, and the peak megabytes."""
    import resource

    holes, began = list(casual_holes(deals)), time.process_time()
    for hole in holes:
        caddies_commentary(hole, consult(Question.of(hole)))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    return (time.process_time() - began) / deals, peak


def print_columns(deals: int) -> None:
    from golf_play.caddie.explanations import explanation_of  # the last release has none

    enough = []
    for hole in casual_holes(deals):
        for index, found in caddie_review(hole).contrasts.items():
            position = hole.positions[index]
            told = set(explanation_of(position, found).named)
            named = [cards for cards in position.columns if told.intersection(cards)]
            carried = sum(found.risk(card) for cards in named for card in cards)
            enough.append(carried >= (found.played.strokes - found.better.strokes) / 2 - 1e-4)
    print(f"Of {len(enough)} mistakes, the columns named carry half the cost in {sum(enough)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parts = ("speed", "reference", "others", "study", "cost", "own-cost", "columns")
    parser.add_argument("part", nargs="?", default="speed", choices=parts)
    parser.add_argument("--deals", type=int, help="each part has its own default")
    options = parser.parse_args()
    if options.part == "speed":
        print_speed(options.deals or 8)
    elif options.part == "reference":
        print_quality("The reference", reference_games())
    elif options.part == "others":
        print_quality("Other deals", other_games(options.deals or 30))
    elif options.part == "cost":
        print_cost(options.deals or 12)
    elif options.part == "own-cost":
        print(json.dumps(own_cost(options.deals or 12)))
    elif options.part == "columns":
        print_columns(options.deals or 100)
    else:
        print_study(options.deals or 200)


if __name__ == "__main__":
    main()
