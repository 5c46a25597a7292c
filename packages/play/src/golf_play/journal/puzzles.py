"""The player at the range: their level, and when each of their own mistakes comes back."""

from collections import defaultdict
from datetime import date

from golf_play.journal.facts import Answered, Finish, Studied, in_order
from golf_play.puzzles.puzzle import LEVELS

# The days until a mistake comes back, by how often in a row it has been put right.
GAPS = (1, 3, 7, 21, 60, 180)
# A right answer is a step up and a wrong one two down, so about two in three are right.
STEPS_A_LEVEL, _STEPS_DOWN = 3, 2


class Puzzles:
    """A puzzle's name is its number, or for a mistake a hash of its cards."""

    def __init__(self) -> None:
        self.mistakes: dict[str, Studied] = {}
        self._studies: dict[tuple[str, int], Studied] = {}
        self._answers: defaultdict[str, dict[date, Answered]] = defaultdict(dict)

    def add(self, fact: Answered | Studied) -> None:
        """Where two devices have the same news, the earlier stands."""
        if isinstance(fact, Answered):
            days = self._answers[fact.puzzle]
            days[fact.day] = min(days.get(fact.day, fact), fact, key=in_order)
            return
        hole = fact.game, fact.hole
        self._studies[hole] = min(self._studies.get(hole, fact), fact, key=in_order)
        for name in fact.puzzles:
            self.mistakes[name] = min(self.mistakes.get(name, fact), fact, key=in_order)

    def study(self, first_go: Finish) -> Studied | None:
        return self._studies.get((first_go.game, first_go.hole))

    def mistakes_of(self, day: date) -> int:
        return sum(study.day == day for study in self.mistakes.values())

    def answers(self, name: str) -> list[Answered]:
        """The first of each day, the oldest first."""
        return sorted(self._answers.get(name, {}).values(), key=in_order)

    def solved(self) -> set[str]:
        return {answer.puzzle for answer in self._all_answers() if answer.right}

    def level(self) -> int:
        """Missing a harder puzzle costs nothing, and solving an easier one gains nothing."""
        steps = 0
        for answer in sorted((a for a in self._all_answers() if a.level), key=in_order):
            level = LEVELS[steps // STEPS_A_LEVEL]
            if answer.right and answer.level >= level:
                steps = min(steps + 1, STEPS_A_LEVEL * len(LEVELS) - 1)
            elif not answer.right and answer.level <= level:
                steps = max(steps - _STEPS_DOWN, 0)
        return LEVELS[steps // STEPS_A_LEVEL]

    def days_until(self, mistake: str, today: date) -> int:
        """Until it comes back. It is due from 0 down."""
        latest, in_a_row = self.mistakes[mistake].day, 0
        for answer in self.answers(mistake):
            latest, in_a_row = answer.day, in_a_row + 1 if answer.right else 0
        return GAPS[min(in_a_row, len(GAPS) - 1)] - (today - latest).days

    def due(self, today: date) -> list[str]:
        """Those that are being learnt come first, and then the latest."""
        names = sorted(name for name in self.mistakes if self.days_until(name, today) <= 0)
        return sorted(names, key=lambda name: (name not in self._answers, -self.mistakes[name].at))

    def _all_answers(self) -> list[Answered]:
        return [answer for days in self._answers.values() for answer in days.values()]
