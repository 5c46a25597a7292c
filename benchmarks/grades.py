"""How the caddie fares on Easy, Medium and Hard deals. It had no part in grading them."""

import argparse
from statistics import fmean

from golf_core import Hole, Rule, deal_board, is_clear
from golf_play.puzzles import Difficulty, graded_deals
from golf_solver import caddie_review


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="of each grade")
    parser.add_argument("--rule", type=Rule, action="append", help="the default is all three")
    options = parser.parse_args()
    for rule in options.rule or Rule:
        for difficulty in Difficulty:
            deals = graded_deals(rule, difficulty)[: options.deals]
            strokes = [caddie_review(Hole.opening(n, deal_board(n), rule)).strokes for n in deals]
            cleared = f"cleared {sum(map(is_clear, strokes))} of {len(deals)}"
            print(f"{rule:<11}{difficulty:<8}{cleared}, mean {fmean(strokes):.1f}", flush=True)


if __name__ == "__main__":
    main()
