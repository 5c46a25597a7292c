"""The app's names that only programs written against an earlier release use."""

from collections.abc import Callable, Hashable
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from golf_core import Course, State, share_code
from golf_desktop.kit.stage import Stage
from golf_play import CourseKey, Player, commands
from golf_play.commands import Wish
from golf_play.jobs import Lane, Request, job
from golf_play.views import Does
from golf_storage.stored_games import StoredGames

if TYPE_CHECKING:
    from golf_storage.store import Store

_Answer = TypeVar("_Answer")


class Worker:
    """Each asker has one question open at a time. The answer to an older one is dropped."""

    def __init__(self, stage: Stage, player: Player) -> None:
        self._stage, self._player = stage, player
        self._open: dict[Hashable, Request] = {}

    @property
    def busy(self) -> bool:
        return self._player.busy

    def is_asking(self, asker: Hashable) -> bool:
        return asker in self._open and not self._open[asker].ended

    def ask(
        self, asker: Hashable, work: Callable[[], _Answer], then: Callable[[_Answer], object]
    ) -> None:
        self.forget(asker)
        self._open[asker] = self._player.run(job(Lane.SOLVER, work), then, self._stage.report)

    def forget(self, asker: Hashable) -> None:
        if request := self._open.pop(asker, None):
            request.cancel()


class EarlierNames:
    stage: Stage
    _calendar: Callable[[], date]
    player: Player
    _games: StoredGames

    def perform(self, does: Does) -> None:
        raise NotImplementedError

    @cached_property
    def worker(self) -> Worker:
        return Worker(self.stage, self.player)

    @cached_property
    def store(self) -> "Store":
        from golf_storage.store import Store

        return Store(self.stage.report, today=self._calendar, games=self._games)

    def open(self, wish: Wish) -> None:
        self.perform(wish)

    def take_up(self, id: str) -> None:
        self.perform(commands.TakeUp(id))

    def play_daily(self, day: date) -> None:
        self.perform(commands.NewDaily(day))

    def offer(self, shared: State) -> None:
        self.perform(commands.Read(share_code(shared).encode()))

    def watch(self, state: State, hole: int | None = None) -> None:
        self.perform(commands.Watch(share_code(state), hole, sure=True))

    def review(self) -> None:
        self.perform(commands.Watch(sure=True))

    def show_result(self) -> None:
        self.perform(commands.ShowResult())

    def show_scorecard(self) -> None:
        self.perform(commands.ShowScorecard())

    def show_records(self) -> None:
        self.perform(commands.ShowRecords())

    def show_unfinished(self) -> None:
        self.perform(commands.ShowUnfinished())

    def show_friends(self) -> None:
        self.perform(commands.ShowFriends())

    def show_leaderboard(self, course: Course) -> None:
        self.perform(commands.ShowLeaderboard(CourseKey.of(course)))
