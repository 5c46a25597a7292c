"""Whether a turn makes a clear puzzle, by the caddie's exact values. This is the slow step."""

from itertools import islice, product

from msgspec import Struct

from golf_core import DECK, Move, Position
from golf_play.puzzles.puzzle import MOST_RUNS, Ending, Puzzle, Wrong
from golf_play.puzzles.runs import end_of, every_run, shared_plays
from golf_play.puzzles.themes import theme_of
from golf_solver import Contrast, Sight, contrast
from golf_solver.caddie.advice import Adviser
from golf_solver.caddie.outlooks import Outlook, position_after

# Right is within 0.1 strokes of the best, and wrong loses 0.4, however the figures are rounded.
MOST_WHEN_RIGHT, LEAST_WHEN_WRONG = 0.095, 0.405


class Weighed(Struct, frozen=True):
    """`lost` is what each run gives away, against the best."""

    start: Position
    lost: dict[str, float]

    @property
    def right(self) -> list[str]:
        return [run for run, lost in self.lost.items() if lost <= MOST_WHEN_RIGHT]

    @property
    def wrong(self) -> list[str]:
        return [run for run, lost in self.lost.items() if lost >= LEAST_WHEN_WRONG]

    def contrast(self, wrong: str, adviser: Adviser) -> Contrast:
        """With the best, each in the order of its cards that keeps the two together the longest."""
        ends = end_of(wrong), end_of(min(self.lost, key=self.lost.__getitem__))
        orders = ([run for run in self.lost if end_of(run) == end] for end in ends)
        played, better = max(product(*orders), key=lambda pair: shared_plays(*pair))
        return contrast(self.start, played, better, adviser)


def weighed(start: Position, adviser: Adviser) -> Weighed | None:
    """None unless the values are exact, some run is wrong, and none is a close call."""
    runs = [run for run, _ in islice(every_run(start), MOST_RUNS + 1)]
    sight = Sight.of(start)
    if not (start.stock and 1 < len(runs) <= MOST_RUNS and adviser.is_exact(sight)):
        return None
    adviser.advise(sight)  # its work then serves every run
    by_end = {end_of(run): position_after(start, run) for run in runs}
    strokes = {end: _after_a_draw(position, adviser) for end, position in by_end.items()}
    found = Weighed(start, {run: strokes[end_of(run)] - min(strokes.values()) for run in runs})
    return found if found.wrong and len(found.right) + len(found.wrong) == len(runs) else None


def puzzle_of(turn: Weighed, tempting: str, level: int, adviser: Adviser) -> Puzzle:
    """`tempting` is the wrong run that gives it its theme."""
    start, ends = turn.start, dict.fromkeys(map(end_of, (tempting, *turn.wrong)))
    found = [turn.contrast(end, adviser) for end in ends]
    return Puzzle(
        rule=start.rule,
        level=level,
        theme=theme_of(start, found[0]),
        columns="/".join(map("".join, start.columns)),
        waste=start.top,
        stock="".join(sorted(start.stock, key=DECK.index)),
        right=tuple(turn.right),
        best=_ending(found[0].better),
        wrong=tuple(_wrong(each, turn.lost[each.played.run]) for each in found),
    )


def _wrong(found: Contrast, lost: float) -> Wrong:
    partners = {c: (_percent(a), _percent(b)) for c, (a, b) in found.partners.items() if a or b}
    waits = found.waits and (round(100 * found.waits[0]), round(100 * found.waits[1]))
    return Wrong(_ending(found.played), round(100 * lost), found.cards, partners, waits)


def _ending(outlook: Outlook) -> Ending:
    return Ending(
        outlook.run, tuple(map(_percent, outlook.left.values())), round(100 * outlook.spare)
    )


def _percent(chance: float) -> int:
    rounded = round(100 * chance)
    return rounded if chance in (0, 1) else min(99, max(1, rounded))


def _after_a_draw(position: Position, adviser: Adviser) -> float:
    if position.cleared:
        return position.strokes
    return adviser.advise(Sight.of(position)).choices[Move.DRAW]
