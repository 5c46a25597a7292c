"""What every command works with: the journal, the store, the clock, and the game in hand."""

import dataclasses
import sys
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from random import Random
from typing import Any, TypeVar

from msgspec.structs import replace

from golf_core import Game, GolfError
from golf_play.jobs import Pause, Request, Scheduler
from golf_play.journal.facts import Fact
from golf_play.journal.journal import Journal
from golf_play.journal.lines import line_of
from golf_play.journal.store import Store
from golf_play.profile import Profile
from golf_play.trouble import Trouble
from golf_text import Words

_Item = TypeVar("_Item")


@dataclass
class Context:
    """Without a `scheduler`, nothing is done in the background."""

    store: Store
    get_profile: Callable[[], Profile]
    now: Callable[[], datetime]
    stopwatch: Callable[[], float]
    chance: Random
    scheduler: Scheduler | None
    journal: Journal = field(default_factory=Journal)
    game: Game | None = None
    # Only a server, whose other players wait meanwhile, takes a file's results a few at a time.
    results_a_turn: int = sys.maxsize
    _read: int = 0
    _latest: int = 0
    _chores: dict[object, Request] = field(default_factory=dict)

    @property
    def profile(self) -> Profile:
        return self.get_profile()

    @property
    def words(self) -> Words:
        return self.profile.words

    @property
    def today(self) -> date:
        return self.now().date()

    @property
    def in_hand(self) -> Game:
        if self.game is None:
            raise GolfError(Trouble.NO_GAME_OPEN)
        return self.game

    def with_profile(self, profile: Profile) -> "Context":
        """The same player, as they would be with other settings."""
        return dataclasses.replace(self, get_profile=lambda: profile)

    def catch_up(self) -> None:
        """With what another window or tab has written."""
        lines = self.store.read(self._read)
        self._read += len(lines)
        if damaged := self.journal.add(lines):
            self.store.set_aside(damaged)

    def moment(self, after: int = 0) -> int:
        """It always rises, even if the clock is put back."""
        now = self.now()
        clock = round(now.timestamp() * 1000) if now.year > 1970 else 0
        self._latest = max(clock, self._latest + 1, self.journal.latest + 1, after + 1)
        return self._latest

    def note(self, *facts: Fact) -> bool:
        """Adds new facts to the journal. Says whether the store has kept them."""
        return self.merge([line_of(replace(fact, at=self.moment())) for fact in facts])

    def merge(self, lines: Sequence[bytes]) -> bool:
        self.journal.add(lines)
        return self.store.append(lines)

    async def in_turns(
        self, do: Callable[[Sequence[_Item]], object], items: Sequence[_Item]
    ) -> None:
        for start in range(0, len(items), self.results_a_turn):
            if start:
                await Pause()
            do(items[start : start + self.results_a_turn])

    def in_background(self, key: object, steps: Coroutine[object, Any, object]) -> None:
        """It takes the place of any chore with the same key. Nobody hears of its failure."""
        if earlier := self._chores.pop(key, None):
            earlier.cancel()
        self._chores = {key: each for key, each in self._chores.items() if not each.ended}
        if self.scheduler is None:
            steps.close()
        else:
            self._chores[key] = Request(steps, self.scheduler, _ignore, _ignore, background=True)

    def close(self) -> None:
        while self._chores:
            self._chores.popitem()[1].cancel()


def _ignore(outcome: object) -> None:
    pass
