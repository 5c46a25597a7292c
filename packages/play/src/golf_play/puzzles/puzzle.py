"""A puzzle is one turn. It carries the caddie's figures, so judging it takes no work.

Chances are in percent, where only a certainty is 0 or 100, and strokes are in hundredths.
"""

from itertools import chain, islice
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct, json

from golf_core import DECK, Card, GolfError, Move, Position, Rule
from golf_core.board import COLUMNS, ROWS, check_deck
from golf_play.caddie.explanations import explanation_of
from golf_play.puzzles.runs import end_of, every_run, nearest
from golf_play.puzzles.themes import Theme
from golf_solver import Contrast
from golf_solver.caddie.outlooks import Outlook, position_after

LEVELS = range(1, 6)
# A board can be laid out so that its runs branch without end.
MOST_RUNS = 60

Run: TypeAlias = Annotated[str, Meta(pattern="^[1-7]{0,35}$")]


class Ending(Struct, frozen=True, array_like=True):
    """An `Outlook`, and one of the runs that lead to it."""

    run: Run
    left: tuple[int, ...]  # for each card, column by column
    spare: int


class Wrong(Struct, frozen=True, array_like=True):
    """A `Contrast` with the best ending."""

    ending: Ending
    lost: int
    cards: tuple[Card, ...]
    partners: dict[Card, tuple[int, int]]  # but for those with no chance either way
    waits: tuple[int, int] | None


class Puzzle(Struct, frozen=True, array_like=True):
    """The theme is that of the first of `wrong`. A player's own mistake has level 0."""

    rule: Rule
    level: int
    theme: Theme
    columns: str  # as in "2H/TS8C//…", the buried card first
    waste: Card
    stock: str  # sorted, so that it tells nothing of any deal's order
    right: tuple[Run, ...]
    best: Ending
    wrong: tuple[Wrong, ...]

    @property
    def start(self) -> Position:
        """The rest of the deck lies sorted in the waste, under its top card."""
        columns, stock = tuple(map(_cards, self.columns.split("/"))), _cards(self.stock)
        in_play = {*chain(*columns), *stock, self.waste}
        gone = (card for card in DECK if card not in in_play)
        return Position(self.rule, columns, (*gone, self.waste), stock)

    @property
    def answers(self) -> list[str]:
        """Every right turn, as moves. Only a clear needs no draw."""
        start = self.start
        return [
            run if position_after(start, run).cleared else run + Move.DRAW for run in self.right
        ]

    def lost(self, run: str) -> float:
        """The strokes that a run gives away; 0 if it is right. Raises `IllegalMove`."""
        position_after(self.start, run)
        return 0.0 if run in self.right else self._wrong(run).lost / 100

    def contrast(self, run: str) -> Contrast:
        """Of a wrong run with the best, for `explanation_of`."""
        wrong = self._wrong(run)
        best = nearest(run, (r for r in self.right if end_of(r) == end_of(self.best.run)))
        played, better = self._outlook(run, wrong.ending), self._outlook(best, self.best)
        others = (card for card in played.left if card != wrong.cards[0])
        partners = {card: _wholes(wrong.partners.get(card, (0, 0))) for card in others}
        waits = wrong.waits and _wholes(wrong.waits)
        return Contrast(played, better, True, wrong.cards, partners, waits)

    def _wrong(self, run: str) -> Wrong:
        return next(wrong for wrong in self.wrong if end_of(wrong.ending.run) == end_of(run))

    def _outlook(self, run: str, ending: Ending) -> Outlook:
        cards = _cards(self.columns.replace("/", ""))
        left = {card: chance / 100 for card, chance in zip(cards, ending.left, strict=True)}
        return Outlook(run, left, ending.spare / 100)


def read_puzzle(text: str) -> Puzzle | None:
    """None unless it is a table of real cards, with figures for every way to end the turn."""
    try:
        puzzle = json.decode(text, type=Puzzle)
        start = puzzle.start
        check_deck([*chain(*start.columns), *start.waste, *start.stock])
        runs = {run for run, _ in islice(every_run(start), MOST_RUNS + 1)}
        for run in {puzzle.wrong[0].ending.run, *(runs - set(puzzle.right))}:
            explanation_of(start, puzzle.contrast(run))
    except (GolfError, LookupError, ValueError, StopIteration):
        return None
    fits = len(start.columns) == COLUMNS and max(map(len, start.columns)) <= ROWS
    return puzzle if fits and len(runs) <= MOST_RUNS and not puzzle.level else None


def _wholes(hundredths: tuple[int, int]) -> tuple[float, float]:
    return hundredths[0] / 100, hundredths[1] / 100


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(text[i : i + 2] for i in range(0, len(text), 2))
