"""Finds turns that make good puzzles, and measures how hard each is."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple, TypeVar

from club import Member, Table, endings
from msgspec.structs import replace

from golf_core import DECK, Board, Move, Position, Rule
from golf_play.puzzles.puzzle import LEVELS
from golf_play.puzzles.runs import end_of
from golf_play.puzzles.themes import Theme, theme_of
from golf_play.puzzles.weighing import Weighed, weighed
from golf_solver import Sight
from golf_solver.caddie.advice import Adviser
from golf_solver.caddie.outlooks import position_after
from golf_solver.caddie.work import no_progress

PUZZLES_A_LEVEL = 80  # under each rule
MOST_OF_A_THEME = 26
MOST_FOR_THE_LONGEST = (80, 46, 22, 12, 8)  # by level, how many a longest run may solve
STOCK, CARDS, ENDINGS, MOST_PAIRS = range(3, 9), range(8, 23), range(3, 9), 1_000_000
# The least share of the simulated players who solve a puzzle of level 1, 2, 3, 4 and 5.
LEAST_SOLVED = (0.75, 0.6, 0.45, 0.3, 0.0)
# Half of the players go by habit. The others first play each run out on this many shuffles.
PLAYERS, SHUFFLES_IMAGINED, SHUFFLES = 120, (0, 0, 0, 1, 3, 8), 32

Item = TypeVar("Item")


class Chosen(NamedTuple):
    turn: Weighed
    theme: Theme
    level: int
    solved: float


def chosen(rule: Rule) -> Iterator[Chosen]:
    """No two are from one game."""
    chance, taken = Random(f"golf-range:{rule}"), Counter[object]()
    wanted = PUZZLES_A_LEVEL * len(LEVELS)
    while wanted:
        for start in _turns_of_a_game(rule, chance):
            adviser = Adviser(False, no_progress)
            turn = weighed(start, adviser)
            if not turn or (wrong := tempting(turn)) is None:
                continue
            theme = theme_of(start, turn.contrast(wrong, adviser))
            quotas = [_quotas(turn, theme, level) for level in LEVELS]
            has_room = [all(taken[kind] < most for kind, most in q.items()) for q in quotas]
            solved = share_who_solve(turn, chance) if any(has_room) else 0
            level = next(level for level in LEVELS if solved >= LEAST_SOLVED[level - 1])
            if has_room[level - 1]:
                taken.update(list(quotas[level - 1]))
                wanted -= 1
                yield Chosen(turn, theme, level, solved)
                break


def _quotas(turn: Weighed, theme: Theme, level: int) -> dict[object, int]:
    """Each kind that such a puzzle is of, and how many of that kind there may be."""
    quotas = {level: PUZZLES_A_LEVEL, (level, theme): MOST_OF_A_THEME}
    if max(map(len, turn.right)) == max(map(len, turn.lost)):
        quotas[level, "longest"] = MOST_FOR_THE_LONGEST[level - 1]
    return quotas


def _turns_of_a_game(rule: Rule, chance: Random) -> list[Position]:
    """The cards are shuffled afresh, so a puzzle tells nothing about any numbered deal."""
    position = Position.opening(Board.dealt_from(_shuffled(DECK, chance)), rule)
    member, turns = Member.drawn_from(chance), []
    while len(position.stock) >= STOCK.start and not position.cleared:
        table, sight = Table.of(position), Sight.of(position)
        ends = endings(rule, table.columns, table.top)
        fits = len(position.stock) in STOCK and position.cards_left in CARDS
        is_open = len(ends) in ENDINGS and all(any(columns) for columns, _ in ends)
        if fits and is_open and sight.shapes * sight.stocks <= MOST_PAIRS:
            stock = tuple(sorted(position.stock, key=DECK.index))
            turns.append(replace(position, waste=(position.top,), stock=stock))
        position = position_after(position, member.run(table)[1])
        position = position if position.cleared else position.after(Move.DRAW)
    return _shuffled(turns, chance)


def tempting(turn: Weighed) -> str | None:
    """The longest wrong run. None if the only way to go wrong is to stop short."""
    right = {end_of(run) for run in turn.right}
    astray = [run for run in turn.wrong if all(Counter(run) - Counter(end) for end in right)]
    if not astray or len(right) > 2:
        return None
    return max(astray, key=lambda run: (len(run), -turn.lost[run]))


def share_who_solve(turn: Weighed, chance: Random) -> float:
    table, imagining = Table.of(turn.start), Member.drawn_from(chance)
    orders = ["".join(_shuffled(table.stock, chance)) for _ in range(SHUFFLES)]
    ends = endings(table.rule, table.columns, table.top)
    strokes = {
        run: [
            imagining.strokes(Table(table.rule, columns, order[0], order[1:])) for order in orders
        ]
        for columns, run in ends
    }

    def choice(imagined: int) -> str:
        if not imagined:
            return Member.drawn_from(chance).run(table)[1]
        some = _shuffled(range(SHUFFLES), chance)[:imagined]
        return min(strokes, key=lambda run: (sum(strokes[run][i] for i in some), -len(run)))

    right = turn.right
    return fmean(
        choice(n) in right for n in SHUFFLES_IMAGINED * (PLAYERS // len(SHUFFLES_IMAGINED))
    )


def _shuffled(items: Iterable[Item], chance: Random) -> list[Item]:
    # Only `random()` is promised to give the same numbers in every version of Python.
    return sorted(items, key=lambda _: chance.random())
