"""What `Player` needs of the place where logs and facts are kept, and one that is only memory."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Protocol

from msgspec import Struct

from golf_core import Event, Game, State
from golf_play.journal.facts import CourseKey, Moment, cards_key


class Brief(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Where a log stands, so that a list of games needs to read none. It can be made again."""

    id: str
    course: CourseKey
    hole: int  # from 1
    holes_scored: int  # those that have ever been finished
    cards: str  # see `cards_key`; empty while the hole is finished
    cards_left: int
    finished: bool
    moved: bool = False
    practice: bool = False
    began: date | None = None
    order: Moment = 0  # the latest log has the highest, even if the clock has been put back


def brief_of(state: State, order: int = 0) -> Brief:
    hole = state.hole
    return Brief(
        id=state.start.id,
        course=CourseKey.of(state.course),
        hole=len(state.holes),
        holes_scored=len(state.sealed) + bool(hole.best_finish),
        cards="" if hole.finished else cards_key(hole.board.cards),
        cards_left=state.position.cards_left,
        finished=state.finished,
        moved=bool(state.sealed or hole.moves or hole.undone),
        practice=state.start.practice,
        began=state.start.began,
        order=order,
    )


class Store(Protocol):
    """It appends and reads, and decides nothing. Its own trouble never raises."""

    def read(self, skip: int) -> Sequence[bytes]:
        """The lines of facts after the first `skip`, from any writer. Repeats are harmless. It is
        called before every command, so it must be quick when there are none."""

    def append(self, lines: Sequence[bytes]) -> bool:
        """Whether these and all before them are safely kept. If not, it tries again later."""

    def set_aside(self, lines: Sequence[bytes]) -> None:
        """These were read, and are damaged. The store tells the player how many."""

    def unfinished(self) -> Iterable[Brief]:
        """Of each game whose latest log is not finished. Practice is left out."""

    def load(self, id: str, clock: Callable[[], float]) -> Game | None:
        """The game from its latest log, or None if that is not kept or cannot be read."""

    def save(self, game: Game, brief: Brief) -> None:
        """Called when a game begins, and after each of its events. Practice is never saved."""


class MemoryStore:
    def __init__(self, lines: Iterable[bytes] = ()) -> None:
        self._lines = list(lines)
        self._briefs: dict[str, Brief] = {}
        self._logs: dict[str, Sequence[Event]] = {}

    def read(self, skip: int) -> Sequence[bytes]:
        return self._lines[skip:]

    def append(self, lines: Sequence[bytes]) -> bool:
        self._lines += lines
        return True

    def set_aside(self, lines: Sequence[bytes]) -> None:
        pass

    def unfinished(self) -> Iterable[Brief]:
        return [brief for brief in self._briefs.values() if not brief.finished]

    def load(self, id: str, clock: Callable[[], float]) -> Game | None:
        return Game(self._logs[id], clock=clock) if id in self._logs else None

    def save(self, game: Game, brief: Brief) -> None:
        self._logs[brief.id], self._briefs[brief.id] = game.events, brief
