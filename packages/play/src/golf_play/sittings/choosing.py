"""Which puzzle comes next."""

from contextlib import suppress

from golf_core import BadInput
from golf_play.commands import Pose
from golf_play.context import Context
from golf_play.puzzles.numbered import PuzzleTrouble, headings, numbered_puzzle
from golf_play.puzzles.puzzle import Puzzle, read_puzzle

SITTING = 5
# The rest of a sitting is numbered puzzles, however many mistakes are waiting.
MOST_MISTAKES = 3


def puzzle_named(me: Context, name: str) -> Puzzle:
    """Raises `BadInput`."""
    if study := me.journal.puzzles.mistakes.get(name):
        if puzzle := read_puzzle(study.puzzles[name]):
            return puzzle
        raise BadInput(PuzzleTrouble.DAMAGED_PUZZLE)
    return numbered_puzzle(int(name) if name.isdecimal() else 0)


def next_name(me: Context, sitting: Pose) -> str:
    waiting = me.journal.puzzles.due(me.today) if len(sitting.results) < MOST_MISTAKES else ()
    for name in waiting:
        with suppress(BadInput):
            if sitting.theme in (None, puzzle_named(me, name).theme):
                return name
    return str(_next_number(me, sitting))


def _next_number(me: Context, sitting: Pose) -> int:
    """A fresh one at the player's level; or else a level away; or else the longest unseen."""
    puzzles = me.journal.puzzles
    level = puzzles.level()
    of_theme = {n: h for n, h in headings().items() if sitting.theme in (None, h.theme)}
    # Kings and aces are no theme where they are neighbours.
    pool = {n: h for n, h in of_theme.items() if h.rule is sitting.rule} or of_theme

    def unfitness(number: int) -> tuple[bool, float, int]:
        answers, away = puzzles.answers(str(number)), abs(pool[number].level - level)
        if not answers:
            return False, away, 0
        return answers[-1].day == me.today, away + 1.5, answers[-1].at

    return min(me.chance.sample(list(pool), len(pool)), key=unfitness)
