"""One page's connection. It decodes requests, hands them to `Player`, and encodes the answers."""

from collections import deque
from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import partial
from io import BytesIO
from itertools import islice
from random import Random
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from golf_core import (
    MAX_EVENTS,
    Event,
    Game,
    GolfError,
    Illegal,
    IllegalMove,
    State,
    View,
    clean_name,
    decode_event,
    player_view,
)
from golf_play import commands
from golf_play.compat import requests as earlier
from golf_play.compat.browser_storage import Migrated, migrate
from golf_play.compat.stored import GameResult
from golf_play.games.playing import Intention
from golf_play.games.table import aids_at
from golf_play.jobs import Lane, Pause, Request, Workers, job
from golf_play.journal.journal import Journal
from golf_play.journal.store import Brief, brief_of
from golf_play.player import Player
from golf_play.profile import Profile
from golf_play.trouble import Trouble
from golf_play.views import Aids, Stakes
from golf_play.wire import requests as ask
from golf_play.wire.frames import answer_frame, facts_frame, refusal_frame, resume_frame
from golf_play.wire.page_store import AskThePage, PageStore
from golf_play.wire.requests import PageRequest
from golf_solver import CaddieReview
from golf_text import Language

PageMaker: TypeAlias = Callable[[State, Language, Sequence[CaddieReview]], bytes]
# Requests behind one of these wait until it is answered.
_InTurn: TypeAlias = (
    commands.Opening | commands.GoOn | Intention | ask.HandOver | ask.Resume | ask.Rebuild
)

# About a millisecond of folding, after which other players have their turn.
_EVENTS_A_TURN, _FACTS_A_TURN = 50, 200
# Each is many times what a page sends in one upload.
_LONGEST_BRIEFS, _MOST_DAMAGED = 2**21, 50_000


class Update(Struct, frozen=True, omit_defaults=True):
    """The events for the page to add to its log, and where the game then stands.

    If the first event is a start, they are the whole log. `result` is for a page with no journal.
    """

    events: Sequence[Event]
    view: View
    aids: Aids
    brief: Brief
    stakes: Stakes
    result: GameResult | None = None


class Kept(Struct, frozen=True):
    """The page takes this game up by `resume`, or by `rebuild` if it has no log of it."""

    kept: str


class HandedOver(Struct, frozen=True):
    """The places, from 0, of the facts that are damaged."""

    damaged: list[int]


class Session:
    """`send` takes each frame for the page, and `opened` hears of each game taken up.

    `site` and `server` are where share links may lead. `make_page` gives a game's review as one
    HTML file.
    """

    def __init__(
        self,
        send: Callable[[bytes], object],
        workers: Workers | None = None,
        *,
        opened: Callable[[Game], object] = lambda game: None,
        max_events: int = MAX_EVENTS,
        site: str | None = None,
        server: str | None = None,
        make_page: PageMaker | None = None,
        chance: Random | None = None,
    ) -> None:
        self._send, self._opened, self._make_page = send, opened, make_page
        self._max_events = max_events
        self._profile, self._now = Profile(site=site, server=server), datetime.min
        self._store = PageStore(lambda lines: send(facts_frame(lines)))
        self.player = Player(
            self._store,
            lambda: self._profile,
            now=lambda: self._now,
            chance=chance,
            workers=workers,
        )
        self._waiting: deque[tuple[PageRequest, bytes]] = deque()
        self._open: dict[int, Request | None] = {}
        self._upload_sizes: dict[int, int] = {}
        self._turn: int | None = None
        self._told: tuple[Game, int] | None = None  # how much of which log the page has
        self._first_finished: date | None = None

    @property
    def requests(self) -> list[int]:
        """The ids of those that are not answered yet."""
        return [*self._open, *(request.id for request, _ in self._waiting)]

    @property
    def uploaded(self) -> int:
        """The bytes that came with those."""
        waiting = sum(len(upload) for _, upload in self._waiting)
        return waiting + sum(self._upload_sizes.values())

    @property
    def briefs(self) -> int:
        return self._store.brief_count

    def receive(self, frame: str | bytes, upload: bytes = b"") -> None:
        try:
            self.take(ask.decode_request(frame), upload)
        except GolfError as error:
            self._send(refusal_frame(ask.id_in(frame), error))

    def take(self, request: PageRequest, upload: bytes = b"") -> None:
        if isinstance(request.ask, ask.Cancel):
            self._cancel(request.ask.request)
        else:
            self._waiting.append((request, upload))
        self._go_on()

    def close(self) -> None:
        self._waiting.clear()
        for id in list(self._open):
            self._cancel(id)
        self.player.close()
        # It is large, and the session is in a cycle, which may not be collected for minutes.
        self.player.context.journal = Journal()

    def _cancel(self, id: int) -> None:
        self._waiting = deque(each for each in self._waiting if each[0].id != id)
        self._upload_sizes.pop(id, None)
        if request := self._open.pop(id, None):
            request.cancel()
        if self._turn == id:
            self._turn = None

    def _go_on(self) -> None:
        while self._waiting and self._turn is None:
            request, upload = self._waiting.popleft()
            if request.id in self._open:
                self._cancel(request.id)
            self._turn, self._open[request.id] = request.id, None
            self._upload_sizes[request.id] = len(upload)
            self._hear_settings(request)
            running = self.player.run(
                self._answer(request, upload),
                partial(self._reply, request.id),
                partial(self._reply, request.id),
                partial(self._show, request.id),
            )
            if not running.ended:
                self._open[request.id] = running
            if running.ended or not isinstance(request.ask, _InTurn):
                self._turn = None

    def _show(self, id: int, pending: object) -> None:
        self._send(answer_frame(id, pending, more=True))

    def _reply(self, id: int, outcome: object) -> None:
        game = self.player.game
        if self._told and game is self._told[0] and game.state.seq >= self._told[1]:
            self._told = None
            self._send(resume_frame(game.state.start.id))
        if isinstance(outcome, AskThePage):
            outcome = Kept(outcome.game)
        if isinstance(outcome, GolfError):
            # Its traceback is in a cycle, which would keep the upload in memory.
            self._send(refusal_frame(id, outcome.with_traceback(None)))
        else:
            self._send(answer_frame(id, outcome))
        self._upload_sizes.pop(id, None)
        # A request that was answered at once is still in the loop of `_go_on`.
        if self._open.pop(id, None) and self._turn == id:
            self._turn = None
            self._go_on()

    def _hear_settings(self, request: PageRequest) -> None:
        self._now = request.moment
        self._profile = replace(
            self._profile,
            language=request.language,
            nickname=clean_name(request.nickname),
            live=request.live,
            warn_first_go=request.warn_first_go,
            nickname_asked=request.nickname_asked,
        )

    async def _answer(self, request: PageRequest, upload: bytes) -> object:
        match command := request.ask:
            case ask.HandOver():
                return await self._fold_journal(upload)
            case ask.Resume():
                return await self._resume(upload, command.first_finished)
            case ask.Rebuild():
                self._store.hand_log(command.game, None)
                return self._update(await self.player.answer(commands.TakeUp(command.game)))
            case ask.Migrate():
                return await self._migrate(upload)
            case ask.GoLive() | ask.StopLive() | ask.Cancel():
                raise GolfError(Trouble.BAD_REQUEST, detail="only a server can go live")
            case commands.ReviewPage():
                return await self._review_page(command)
            case _:
                return await self._forward(command, upload)

    async def _forward(
        self, command: commands.Command | Intention | earlier.OldAsk, upload: bytes
    ) -> object:
        if isinstance(command, commands.WithContent | earlier.Open):
            command = replace(command, content=upload)
        elif upload:
            raise GolfError(Trouble.STALE_PAGE)
        if isinstance(command, Intention | commands.GoOn) and self.player.game:
            self._check_length(self.player.game)
        try:
            answer = await self.player.answer(command)
        except AskThePage as kept:
            if self._store.has_journal or not isinstance(
                command, commands.Wish | commands.TypedDeal
            ):
                raise
            # A client from before the journal is dealt a fresh game, as it always was.
            course = self.player.context.journal.games.by_id[kept.game].course.course()
            answer = await self.player.answer(commands.Begin(course, afresh=True))
        if isinstance(answer, Game):
            return self._update(answer)
        return None if isinstance(command, commands.Keep) else answer

    async def _fold_journal(self, upload: bytes) -> HandedOver:
        lines, damaged, done = BytesIO(upload), list[int](), 0
        await self._store.hand_briefs(lines.readline(_LONGEST_BRIEFS) or b"[]")
        while batch := [line.rstrip(b"\n") for line in islice(lines, _FACTS_A_TURN)]:
            bad = set(self.player.context.journal.add(batch))
            damaged += (place for place, line in enumerate(batch, done) if line in bad)
            done += len(batch)
            if len(damaged) > _MOST_DAMAGED:
                raise GolfError(Trouble.BAD_REQUEST, detail="this is not a journal")
            await Pause()
        return HandedOver(damaged)

    async def _resume(self, log: bytes, first_finished: date | None) -> Update:
        # Intentions may be on their way behind this log. If it fails, they must reach no game.
        self.player.hold(None)
        lines = BytesIO(log)
        game = Game([decode_event(lines.readline())])
        for count, line in enumerate(lines, start=1):
            self._check_length(game)
            game.append(decode_event(line))
            if count % _EVENTS_A_TURN == 0:
                await Pause()
        self._store.hand_log(game.state.start.id, game)
        self._told, self._first_finished = (game, game.state.seq + 1), first_finished
        self._opened(game)
        return self._update(await self.player.answer(commands.TakeUp(game.state.start.id)))

    async def _migrate(self, upload: bytes) -> Migrated:
        migrated, lines = await job(Lane.READING, migrate, upload)
        self.player.context.merge(lines)
        return migrated

    async def _review_page(self, command: commands.ReviewPage) -> str:
        if self._make_page is None:
            raise GolfError(Trouble.BAD_REQUEST, detail="no web page is made here")
        language, (state, reviews) = self._profile.language, await self.player.answer(command)
        return (await job(Lane.SOLVER, self._make_page, state, language, reviews)).decode()

    def _check_length(self, game: Game) -> None:
        if game.state.seq + 1 >= self._max_events:
            raise IllegalMove(Illegal.TOO_MANY_EVENTS, limit=self._max_events)

    def _update(self, game: Game) -> Update:
        state, me = game.state, self.player.context
        if self._told is None or self._told[0] is not game:
            self._told, self._first_finished = (game, 0), None
            self._opened(game)
        # Copying the whole log for each move would cost more the longer it grew.
        events = [state.last] if self._told[1] == state.seq else game.events[self._told[1] :]
        self._told = game, state.seq + 1
        brief = self._store.brief(state.start.id)
        if brief is None or brief != brief_of(state, brief.order):
            brief = brief_of(state, me.moment())
            self._store.save(game, brief)
        day = self._first_finished or me.today
        result = None if self._store.has_journal else earlier.result_to_store(state, day)
        return Update(
            events, player_view(state), aids_at(state.hole), brief, self.player.stakes(), result
        )
