"""Joins a page's websocket to its session."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING, TypeVar, TypeVarTuple

from websockets import ConnectionClosed

from golf_core import DECK, Game, GolfError, Rule, spark_size
from golf_server.peer import Peer
from golf_server.play.going_live import Live
from golf_server.play.messages import (
    GoLive,
    Intention,
    Opening,
    Question,
    Resume,
    StopLive,
    decode_request,
    id_in,
)
from golf_server.play.questions import Asking, answer
from golf_server.play.replies import answer_frame, refusal_frame, send
from golf_server.play.session import Session
from golf_server.play.trouble import Trouble
from golf_server.play.uploads import Room, Upload
from golf_server.rate import Rate

if TYPE_CHECKING:
    from golf_server.site import Site

_Arguments = TypeVarTuple("_Arguments")
_Answer = TypeVar("_Answer")

# Past this many unanswered questions, a page's next request waits until one is answered.
_QUESTIONS = 8
_room = Room()
_PARS = {rule: rule.par for rule in Rule}
# By the length of the run, so that a card played ahead of its answer sparkles as it should.
_SPARKS = [spark_size(run) for run in range(len(DECK))]


async def handle_play(peer: Peer, site: "Site") -> None:
    player = _Player(peer, site)
    try:
        await player.serve()
    finally:
        await player.leave()


class _Player:
    def __init__(self, peer: Peer, site: "Site") -> None:
        self._peer, self._site = peer, site
        self._solver_rate = Rate(site.settings.solver_requests_per_second)
        self._session = Session(self._solve, site.settings.max_game_events, self._follow)
        self._upload = Upload(_room)
        self._questions: set[asyncio.Task[None]] = set()
        self._live: Live | None = None

    async def serve(self) -> None:
        settings = self._site.settings
        limits = {"bytes": settings.max_message_bytes, "per_second": settings.messages_per_second}
        self._peer.tell({"v": 1, "limits": limits, "pars": _PARS, "sparks": _SPARKS})
        async for frame in self._peer.messages():
            if isinstance(frame, bytes):
                self._upload.add(frame)
            else:
                await self._receive(frame)

    async def leave(self) -> None:
        self._upload.release()
        for question in self._questions:
            question.cancel()
        await self._stop_live()

    async def _receive(self, frame: str) -> None:
        upload, self._upload = self._upload, Upload(_room)
        try:
            request = decode_request(frame)
        except GolfError as error:
            upload.release()
            await send(self._peer, refusal_frame(id_in(frame), error))
            return
        if isinstance(request.ask, Question):
            await self._answer_later(request.id, self._asking(request.ask, request.today, upload))
        else:
            await self._reply(request.id, self._obey(request.ask, request.today, upload), upload)

    async def _obey(
        self, ask: Opening | Resume | Intention | GoLive | StopLive, today: date, upload: Upload
    ) -> object:
        if isinstance(ask, Opening):
            return await self._session.begin(ask, today)
        if isinstance(ask, Resume):
            return await self._session.resume(ask, upload.read(), today)
        if isinstance(ask, GoLive | StopLive):
            return await self._switch_live(ask)
        return self._session.intend(ask, today)

    def _asking(self, question: Question, today: date, upload: Upload) -> Asking:
        game, address = self._session.game, self._peer.site_address
        return Asking(question, today, upload, game, game.state if game else None, address)

    async def _answer_later(self, id: int, asking: Asking) -> None:
        async def reply() -> None:
            with suppress(ConnectionClosed):
                await self._reply(id, answer(asking, self._solve), asking.upload)

        task = asyncio.create_task(reply())
        self._questions.add(task)
        task.add_done_callback(self._questions.discard)
        # A task that is cancelled before it starts runs none of its own code.
        task.add_done_callback(lambda task: asking.upload.release())
        if len(self._questions) >= _QUESTIONS:
            await asyncio.wait(self._questions, return_when=asyncio.FIRST_COMPLETED)

    async def _reply(self, id: int, answering: Awaitable[object], upload: Upload) -> None:
        try:
            frame = answer_frame(id, await answering)
        except GolfError as error:
            frame = refusal_frame(id, error)
        finally:
            upload.release()
        await send(self._peer, frame)

    async def _solve(
        self, job: Callable[[*_Arguments], _Answer], *arguments: *_Arguments
    ) -> _Answer:
        if not self._solver_rate.allow():
            self._site.metrics.refused("solver_rate")
            raise GolfError(Trouble.SOLVER_TOO_OFTEN)
        return await self._site.solver.run(job, *arguments)

    async def _switch_live(self, ask: GoLive | StopLive) -> object:
        await self._stop_live()
        if isinstance(ask, StopLive):
            return None
        self._live = Live(ask, self._peer, self._site)
        if self._session.game is not None:
            self._live.follow(self._session.game)
        return self._live.status()

    def _follow(self, game: Game) -> None:
        if self._live is not None:
            self._live.follow(game)

    async def _stop_live(self) -> None:
        live, self._live = self._live, None
        if live is not None:
            await live.close()
