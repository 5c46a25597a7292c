"""One page's game. The page keeps the log; a session only folds it and judges what comes next."""

from collections.abc import Awaitable, Callable, Coroutine, Sequence
from datetime import date
from io import BytesIO
from random import Random, SystemRandom

from msgspec import Struct

from golf_core import (
    MAX_EVENTS,
    Event,
    Game,
    GolfError,
    Illegal,
    IllegalMove,
    NextHole,
    View,
    clean_name,
    decode_event,
    player_view,
)
from golf_play.openings import NewDeal, NewRound, another_like
from golf_play.profile import Profile
from golf_play.results import GameResult, has_new_result, merged, result_of_game, touch_at
from golf_play.session import requests as ask
from golf_play.session.frames import answer_frame, refusal_frame
from golf_play.session.questions import Asking, answer
from golf_play.session.runners import PageMaker, Runner, at_once
from golf_play.session.ways_in import Kept, way_in
from golf_play.shelf import Brief, brief_of
from golf_play.table import Aids, aids_at
from golf_play.trouble import Trouble

# About a millisecond of folding, after which other players have their turn.
_EVENTS_A_TURN = 50


class Update(Struct, frozen=True, omit_defaults=True):
    """The events for the page to add to its log, where the game then stands, and what to store."""

    events: list[Event]
    view: View
    aids: Aids
    brief: Brief
    result: GameResult | None = None
    another: NewDeal | NewRound | None = None  # what "New game" asks for


async def _no_pause() -> None:
    pass


class Session:
    """`solve` runs the solver's jobs and reads uploads; `ponder` runs the caddie's longer jobs.

    `pause` lets others have a turn during a long log, and `opened` hears of each game taken up.
    `site` and `server` are where share links may lead. `make_page` is a job for `solve`, which
    gives a game's review as one HTML file.
    """

    def __init__(
        self,
        *,
        solve: Runner = at_once,
        ponder: Runner = at_once,
        pause: Callable[[], Awaitable[object]] = _no_pause,
        opened: Callable[[Game], object] = lambda game: None,
        max_events: int = MAX_EVENTS,
        site: str | None = None,
        server: str | None = None,
        make_page: PageMaker | None = None,
        chance: Random | None = None,
    ) -> None:
        self._solve, self._ponder, self._pause, self._opened = solve, ponder, pause, opened
        self._max_events, self._site, self._server = max_events, site, server
        self._make_page, self._chance = make_page, chance or SystemRandom()
        self._result: GameResult | None = None
        self._first_finished: date | None = None
        self.game: Game | None = None

    async def reply(self, frame: str | bytes, upload: bytes = b"") -> bytes:
        """A request's frame in, and its answer's or its refusal's out."""
        try:
            request = ask.decode_request(frame)
            return answer_frame(request.id, await self.answer(request, upload))
        except GolfError as error:
            return refusal_frame(ask.id_in(frame), error)

    def answer(self, request: ask.Request, upload: bytes = b"") -> Coroutine[None, None, object]:
        """Raises `GolfError` for a refusal. Await each before the next, unless it is a `Question`.

        A question is about the game as it stands at this call, however late it is awaited.
        """
        if not isinstance(request.ask, ask.Question):
            return self._obey(request, upload)
        game = self.game
        state = game.state if game else None
        events = game.events if game and isinstance(request.ask, ask.Save) else ()
        profile = Profile(request.language, clean_name(request.nickname), self._site, self._server)
        helpers = self._solve, self._ponder, self._make_page
        return answer(request.ask, Asking(request, upload, profile, state, events, *helpers))

    async def _obey(self, request: ask.Request, upload: bytes) -> Update | Kept:
        order = request.ask
        if isinstance(order, ask.Intention):
            game = self._intend(order)
            return self._update(game, [game.state.last], request)
        if isinstance(order, ask.Resume):
            game = await self._fold(upload)
            self._take_up(game, order.result, order.first_finished)
            return self._update(game, [], request)
        if not isinstance(order, ask.Opening):
            raise GolfError(Trouble.BAD_REQUEST, detail="only a server can go live")
        found = await way_in(order, upload, request.today, self._solve, self._chance)
        if isinstance(found, Kept):
            return found
        game = Game(found.events)
        self._take_up(game, found.result)
        return self._update(game, found.events, request)

    async def _fold(self, log: bytes) -> Game:
        # Intentions may be on their way behind this log. If it fails, they must reach no game.
        self.game = None
        lines = BytesIO(log)
        game = Game([decode_event(lines.readline())])
        for count, line in enumerate(lines, start=1):
            self._append(game, decode_event(line))
            if count % _EVENTS_A_TURN == 0:
                await self._pause()
        return game

    def _intend(self, intention: ask.Intention) -> Game:
        game = self.game
        if game is None:
            raise GolfError(Trouble.NO_GAME_OPEN)
        if isinstance(intention, ask.GoOn):
            hole, seq, ms = game.state.upcoming(), intention.seq, intention.ms
            self._append(game, NextHole(seq=seq, ms=ms, deal=hole.deal, board=hole.board))
        else:
            self._append(game, intention)
        return game

    def _append(self, game: Game, event: Event) -> None:
        if game.state.seq + 1 >= self._max_events:
            raise IllegalMove(Illegal.TOO_MANY_EVENTS, limit=self._max_events)
        game.append(event)

    def _take_up(self, game: Game, result: GameResult | None, day: date | None = None) -> None:
        is_its_own = result and result.is_sound and result.id == game.state.start.id
        self.game, self._result, self._first_finished = game, result if is_its_own else None, day
        self._opened(game)

    def _update(self, game: Game, events: Sequence[Event], request: ask.Request) -> Update:
        state, result, touched = game.state, None, touch_at(request.moment)
        if has_new_result(state):
            result = result_of_game(state, self._first_finished or request.today, touched)
        if result:
            result = self._result = merged(self._result, result)
        view, aids, brief = player_view(state), aids_at(state.hole), brief_of(state, touched)
        return Update(list(events), view, aids, brief, result, another_like(state))
