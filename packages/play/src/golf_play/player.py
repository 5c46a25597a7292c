"""Everything that a player can do. A front end forwards commands, and draws the answers."""

import time
from collections.abc import Awaitable, Callable, Coroutine
from datetime import datetime
from functools import partial
from random import Random, SystemRandom
from typing import Any, TypeVar, get_args

from msgspec.structs import replace

from golf_core import Game, GolfError, State
from golf_play import commands, reviewing
from golf_play.commands import Command, Wish
from golf_play.compat import requests as earlier
from golf_play.context import Context
from golf_play.first_go import log_looks, warning
from golf_play.friends import comparison, inbox, leaderboard, offer, sharing, sheets
from golf_play.games import openings, playing, result, start_page
from golf_play.games.hints import HintButton
from golf_play.games.openings import CardFinder
from golf_play.games.playing import Intention
from golf_play.games.report import Report, report
from golf_play.jobs import AtOnce, Lane, Request, Scheduler, Workers, job
from golf_play.journal.store import MemoryStore, Store
from golf_play.profile import Profile
from golf_play.records import sheet as records
from golf_play.records import transfer
from golf_play.sittings import overview, posing
from golf_play.views import Press, Sheet, Stakes
from golf_solver import Hint

_Answer = TypeVar("_Answer")

# A handler that waits for slow work is a coroutine.
HANDLERS: dict[type, Callable[[Context, Any], object]] = {
    **dict.fromkeys(get_args(Wish), openings.grant),
    commands.TypedDeal: openings.typed_deal,
    commands.Begin: openings.begin,
    commands.TakeUp: openings.take_up,
    commands.TryFrom: openings.try_from,
    **dict.fromkeys(get_args(Intention), playing.intend),
    commands.GoOn: playing.go_on,
    commands.Advise: playing.advise,
    commands.Save: playing.save,
    commands.Watch: reviewing.watch,
    commands.Review: reviewing.review,
    commands.CaddieView: reviewing.caddie_view,
    commands.ReviewLine: reviewing.review_line,
    commands.ReviewPage: reviewing.review_page,
    commands.SawStock: reviewing.saw_stock,
    commands.ShowStart: start_page.start_page,
    commands.ShowUnfinished: start_page.unfinished_sheet,
    commands.ShowResult: result.show_result,
    commands.ShowMore: result.show_more,
    commands.ShowScorecard: result.show_scorecard,
    commands.ShowComparison: comparison.show_comparison,
    commands.ShowLeaderboard: leaderboard.show_leaderboard,
    commands.ShowFriends: sheets.show_friends,
    commands.ShowWeek: sheets.show_week,
    commands.ShowFriend: sheets.show_friend,
    commands.NameFriend: sheets.name_friend,
    commands.DropFriend: sheets.drop_friend,
    commands.ShowOffer: offer.show_offer,
    commands.Read: offer.read,
    commands.Keep: inbox.keep_results,
    **dict.fromkeys(get_args(commands.Sharing), sharing.share),
    commands.SignAs: sharing.sign_as,
    commands.ShowRecords: records.show_records,
    commands.ShowRange: overview.show_range,
    commands.Pose: posing.pose,
    commands.Answer: posing.answer,
    commands.ImportRecords: transfer.import_records,
    commands.ExportRecords: transfer.export_records,
    earlier.Open: earlier.open_shared,
    earlier.Share: earlier.share,
    earlier.Best: earlier.best,
}


class Player:
    """Use it from one thread. `now` is the local time, and `chance` gives deals and ids.

    Without `workers`, slow work is done at once, and none is done in the background.
    """

    def __init__(
        self,
        games: Store | None = None,
        profile: Profile | Callable[[], Profile] | None = None,
        *,
        now: Callable[[], datetime] = datetime.now,
        stopwatch: Callable[[], float] = time.monotonic,
        chance: Random | None = None,
        find_cards: CardFinder = openings.find_cards,
        workers: Workers | None = None,
    ) -> None:
        self._at_once = Scheduler(AtOnce())
        self._scheduler = Scheduler(workers) if workers else self._at_once
        self._handlers = HANDLERS.copy()
        self._handlers.update(
            dict.fromkeys(get_args(Wish), partial(openings.grant, find=find_cards))
        )
        self._context = Context(
            games or MemoryStore(),
            profile if callable(profile) else lambda: profile or Profile(),
            now,
            stopwatch,
            chance or SystemRandom(),
            self._scheduler if workers else None,
        )

    @property
    def profile(self) -> Profile:
        return self._context.profile

    @property
    def game(self) -> Game | None:
        """The game in hand."""
        return self._context.game

    @property
    def context(self) -> Context:
        """For a program that prints the figures behind the views."""
        self._context.catch_up()
        return self._context

    @property
    def busy(self) -> bool:
        return self._scheduler.busy

    def open(self, wish: Wish) -> Game:
        """The game that a wish leads to, saved from now on."""
        game: Game = self.do(wish)
        return game

    def report(self, state: State, *, live: bool = False) -> Report:
        """Of a game whose hole is finished."""
        me = self.context
        return report(me.with_profile(replace(me.profile, live=True)) if live else me, state)

    def ask(
        self,
        command: Command | Intention | earlier.OldAsk,
        then: Callable[[Any], object],
        refused: Callable[[GolfError], object],
        meanwhile: Callable[[Any], object] | None = None,
    ) -> Request:
        """`meanwhile` hears each view that has something pending in it. The answer may come
        before this returns."""
        return Request(self.answer(command), self._scheduler, then, refused, meanwhile)

    def do(self, command: Command, meanwhile: Callable[[Any], object] | None = None) -> Any:
        """The answer, worked out in this thread. Raises `GolfError`."""
        outcomes: list[object] = []
        Request(self.answer(command), self._at_once, outcomes.append, outcomes.append, meanwhile)
        if isinstance(outcomes[0], GolfError):
            raise outcomes[0]
        return outcomes[0]

    def run(
        self,
        work: Awaitable[_Answer],
        then: Callable[[_Answer], object],
        refused: Callable[[GolfError], object],
        meanwhile: Callable[[Any], object] | None = None,
    ) -> Request:
        """A job, or a coroutine that awaits jobs."""

        async def steps() -> _Answer:
            return await work

        return Request(steps(), self._scheduler, then, refused, meanwhile)

    async def answer(self, command: Command | Intention | earlier.OldAsk) -> Any:
        """Only a `Request` can await it."""
        answer = self._handlers[type(command)](self.context, command)
        return await answer if isinstance(answer, Coroutine) else answer

    def hold(self, game: Game | None) -> None:
        """Goes back to a game that was opened earlier, as after practice."""
        self._context.game = game
        if game:
            log_looks(self.context, game)

    def stakes(self) -> Stakes:
        return playing.stakes(self.context)

    def warning(self, press: Press) -> Sheet:
        """To show before one of the `costly` presses."""
        return warning(press, press.button, self.profile.words)

    def hint_button(self, refused: Callable[[GolfError], object]) -> HintButton:
        def fail(error: GolfError) -> None:
            button.forget()
            refused(error)

        def work(solve: Callable[[], Hint], then: Callable[[Hint], None]) -> None:
            self.run(job(Lane.HINT, solve), then, fail)

        button = HintButton(self._context.in_hand, work)
        return button

    def close(self) -> None:
        """Drops the work that waits in the background."""
        self._context.close()
