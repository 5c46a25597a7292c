"""Grades the deals that Single hole offers: `python scripts/range/deals.py`. It takes minutes.

Clearable deals are sorted by the mean strokes of simulated players. The lowest fifth is Easy, the
middle fifth Medium, and the highest fifth Hard.
"""

from itertools import count, islice
from pathlib import Path
from random import Random
from textwrap import wrap

from club import Member, Table

from golf_core import Position, Rule, deal_board
from golf_solver import solve

TARGET = Path(__file__).parents[2] / "packages/play/src/golf_play/puzzles/deal_list.py"
DEALS_A_GRADE, PLAYERS = 400, 32
# Each rule has deals of its own, since a game on the same cards would cost the first go.
FIRST_DEAL = {Rule.KING_STOP: 1_100_000, Rule.STANDARD: 1_200_000, Rule.WRAP: 1_300_000}
FIFTHS = {"e": 0, "m": 2, "h": 4}
HEADER = '''"""Written by scripts/range/deals.py.

For each rule, a deal's number and then a letter for it and for each that follows: its grade's
initial, or a dot.
"""

'''


def letters(rule: Rule) -> str:
    chance = Random(f"golf-grades:{rule}")
    club = [Member.drawn_from(chance) for _ in range(PLAYERS)]
    openings = ((n, Position.opening(deal_board(n), rule)) for n in count(FIRST_DEAL[rule]))
    clearable = ((deal, Table.of(start)) for deal, start in openings if solve(start).clearable)
    strokes = {
        deal: sum(member.strokes(table) for member in club) / PLAYERS
        for deal, table in islice(clearable, 5 * DEALS_A_GRADE)
    }
    ranked, graded = sorted(strokes, key=strokes.__getitem__), {}
    for letter, fifth in FIFTHS.items():
        deals = ranked[fifth * DEALS_A_GRADE :][:DEALS_A_GRADE]
        graded |= dict.fromkeys(deals, letter)
        print(rule, letter, f"{strokes[deals[0]]:.1f} to {strokes[deals[-1]]:.1f}", flush=True)
    return "".join(graded.get(deal, ".") for deal in range(FIRST_DEAL[rule], max(graded) + 1))


def main() -> None:
    lines = ["DEALS = {"]
    for rule in Rule:
        *rows, last = (f'        "{row}"' for row in wrap(letters(rule), 88))
        lines += [f'    "{rule}": (', f"        {FIRST_DEAL[rule]},", *rows, f"{last},", "    ),"]
    TARGET.write_text(HEADER + "\n".join([*lines, "}\n"]), encoding="utf-8")


if __name__ == "__main__":
    main()
