"""Joins a page's websocket to its session."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar, TypeVarTuple

from websockets import ConnectionClosed

from golf_core import Game, GolfError
from golf_play.session import (
    Request,
    Session,
    answer_frame,
    decode_request,
    greeting,
    id_in,
    refusal_frame,
)
from golf_play.session.requests import GoLive, Question, Resume, StopLive
from golf_play.trouble import Trouble
from golf_server.peer import Peer
from golf_server.play.going_live import Live
from golf_server.play.replies import send
from golf_server.play.uploads import Room, Upload
from golf_server.rate import Rate

if TYPE_CHECKING:
    from golf_server.site import Site

_Arguments = TypeVarTuple("_Arguments")
_Answer = TypeVar("_Answer")

# Past this many unanswered questions, a page's next request waits until one is answered.
_QUESTIONS = 8
_room = Room()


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
        self._session = Session(
            solve=self._solve,
            ponder=self._solve,
            pause=lambda: asyncio.sleep(0),
            opened=self._follow,
            max_events=site.settings.max_game_events,
            server=peer.site_address,
        )
        self._upload = Upload(_room)
        self._questions: set[asyncio.Task[None]] = set()
        self._live: Live | None = None

    async def serve(self) -> None:
        settings = self._site.settings
        limits = {"bytes": settings.max_message_bytes, "per_second": settings.messages_per_second}
        self._peer.tell({**greeting(), "limits": limits})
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
            answering = self._answer(request, upload)
        except GolfError as error:
            upload.release()
            await send(self._peer, refusal_frame(id_in(frame), error))
            return
        if isinstance(request.ask, Question):
            await self._reply_later(request.id, answering, upload)
        else:
            await self._reply(request.id, answering, upload)

    def _answer(self, request: Request, upload: Upload) -> Coroutine[None, None, object]:
        if isinstance(request.ask, GoLive | StopLive):
            return self._switch_live(request.ask)
        try:
            content = upload.read()
        except GolfError:
            if isinstance(request.ask, Resume):
                self._session.game = None  # Moves behind a refused log must reach no game.
            raise
        return self._session.answer(request, content)

    async def _reply_later(
        self, id: int, answering: Coroutine[None, None, object], upload: Upload
    ) -> None:
        async def reply() -> None:
            with suppress(ConnectionClosed):
                await self._reply(id, answering, upload)

        task = asyncio.create_task(reply())
        self._questions.add(task)
        task.add_done_callback(self._questions.discard)
        # A task that is cancelled before it starts runs none of its own code.
        task.add_done_callback(lambda task: upload.release())
        task.add_done_callback(lambda task: answering.close())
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
