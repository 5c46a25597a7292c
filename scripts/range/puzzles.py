"""Makes the numbered puzzles: `python scripts/range/puzzles.py`. It takes about ten minutes.

Their numbers are permanent, so a change to this script may only add puzzles at the end.
"""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from statistics import fmean

from choosing import Chosen, chosen, tempting
from msgspec import json

from golf_core import Rule
from golf_play.puzzles.puzzle import LEVELS
from golf_play.puzzles.weighing import puzzle_of
from golf_solver.caddie.advice import Adviser
from golf_solver.caddie.work import no_progress

TARGET = Path(__file__).parents[2] / "packages/play/src/golf_play/puzzles/puzzle_list.py"
HEADER = '''# ruff: noqa: E501
"""Written by scripts/range/puzzles.py. Each line is a `Puzzle`, from number 1 on."""

PUZZLES = b"""\\
'''


def line_of(each: Chosen) -> bytes:
    adviser = Adviser(False, no_progress)
    return json.encode(puzzle_of(each.turn, tempting(each.turn) or "", each.level, adviser))


def write(by_rule: Iterable[Iterable[Chosen]]) -> None:
    """The easiest level comes first, and the rules take turns within each."""
    levelled = [sorted(found, key=lambda each: each.level) for found in by_rule]
    numbered = list(chain.from_iterable(zip(*levelled, strict=True)))
    lines = b"\n".join(map(line_of, numbered))
    TARGET.write_bytes(HEADER.encode() + lines + b'\n""".splitlines()\n')
    for level in LEVELS:
        print(
            f"level {level}: {fmean(c.solved for c in numbered if c.level == level):.0%} solve it"
        )


if __name__ == "__main__":
    write(map(chosen, (Rule.STANDARD, Rule.KING_STOP, Rule.WRAP)))
