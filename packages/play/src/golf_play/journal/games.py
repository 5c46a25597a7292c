"""The player's own finishes, gathered into games."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date

from golf_core import Outcome, Rule
from golf_core.deals import ROUND_HOLES
from golf_core.formats.share_code import CodedGame, CodedHole
from golf_play.journal.facts import CourseKey, Finish, in_order


class GameRecord:
    """`holes` has the finish that counts for each: the best, or that which a round went on from."""

    __slots__ = ("finishes", "first", "holes", "id")

    def __init__(self, first: Finish) -> None:
        self.id, self.first = first.game, first
        self.finishes: list[Finish] = []
        self.holes: list[Finish] = []

    def add(self, finish: Finish) -> None:
        self.finishes.append(finish)
        self.first = min(self.first, finish, key=in_order)
        counted = {each.hole: each for each in self.holes}
        counted[finish.hole] = min(counted.get(finish.hole, finish), finish, key=_which_counts)
        self.holes = [counted[index] for index in sorted(counted)]

    @property
    def course(self) -> CourseKey:
        return self.holes[0].course

    @property
    def strokes(self) -> tuple[int, ...]:
        return tuple([finish.strokes for finish in self.holes])

    @property
    def finished(self) -> bool:
        return len(self.holes) >= self.course.hole_count

    @property
    def outcome(self) -> Outcome:
        course, day = self.course, min([finish.day for finish in self.finishes])
        return Outcome(self.id, course.rule, self.strokes, self.first.began, day, course.daily)

    @property
    def playable(self) -> list[Finish]:
        """The holes that can be played again: those before any whose moves are not kept."""
        kept = (finish for index, finish in enumerate(self.holes) if finish.hole == index)
        return [finish for finish in kept if all(f.moves for f in self.holes[: finish.hole + 1])]

    def has(self, hole: int, moves: str, *, sealed: bool = False) -> bool:
        return any(
            f.hole == hole and f.moves == moves and f.sealed >= sealed for f in self.finishes
        )


class Games:
    def __init__(self) -> None:
        self.by_id: dict[str, GameRecord] = {}
        self.dailies: defaultdict[date, set[str]] = defaultdict(set)
        self.on_time: set[date] = set()
        self.open_rounds: set[str] = set()
        self.latest = 0
        self._by_course: defaultdict[CourseKey, set[str]] = defaultdict(set)
        # How often each score has been made, for a hole and for a whole round.
        self._scores: Counter[tuple[Rule, int, int]] = Counter()

    def add(self, finish: Finish) -> None:
        course, id = finish.course, finish.game
        if record := self.by_id.get(id):
            self._scores.subtract(_scores_of(record))
        else:
            record = self.by_id[id] = GameRecord(finish)
        record.add(finish)
        for score in _scores_of(record):
            self._scores[score] += 1
        self._by_course[course].add(id)
        self.latest = max(self.latest, finish.at)
        (self.open_rounds.discard if record.finished else self.open_rounds.add)(id)
        if course.daily:
            self.dailies[course.daily].add(id)
            if not Outcome(id, course.rule, (), finish.began, finish.day, course.daily).late:
                self.on_time.add(course.daily)

    def on(self, course: CourseKey) -> list[GameRecord]:
        """The best first. Of equal ones, that which was finished first."""
        return self._best_first(self._by_course.get(course, ()))

    def daily(self, day: date) -> GameRecord | None:
        """The game that counts for a date."""
        return next(iter(self._best_first(self.dailies.get(day, ()))), None)

    def oldest_first(self) -> list[GameRecord]:
        return sorted(self.by_id.values(), key=lambda record: in_order(record.first))

    def fewest(self, record: GameRecord, holes: int) -> int | None:
        """The best score over one hole or nine under a game's rule, without its last hole."""
        rule, strokes = record.course.rule, record.strokes
        own = (rule, holes, sum(strokes[-holes:])) if len(strokes) >= holes else None
        made = (key for key, count in self._scores.items() if count > (key == own))
        return min((key[2] for key in made if key[:2] == (rule, holes)), default=None)

    def _best_first(self, ids: Iterable[str]) -> list[GameRecord]:
        return sorted((self.by_id[id] for id in ids), key=standing)


def standing(record: GameRecord) -> tuple[object, ...]:
    """The least is the best."""
    return -len(record.holes), sum(record.strokes), not record.playable, in_order(record.first)


def coded(course: CourseKey, holes: Iterable[Finish]) -> CodedGame:
    return CodedGame(course.course(), tuple(CodedHole(f.moves, f.undos, f.hints) for f in holes))


def _which_counts(finish: Finish) -> tuple[object, ...]:
    return not finish.sealed, finish.strokes, not finish.moves, finish.at, finish.id


def _scores_of(record: GameRecord) -> list[tuple[Rule, int, int]]:
    rule, strokes = record.course.rule, record.strokes
    whole = [(rule, ROUND_HOLES, sum(strokes))] if len(strokes) == ROUND_HOLES else []
    return [(rule, 1, each) for each in strokes] + whole
