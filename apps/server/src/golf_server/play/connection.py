"""Joins a page's websocket to its session."""

import asyncio
from collections.abc import Awaitable, Coroutine
from contextlib import suppress
from traceback import clear_frames
from typing import TYPE_CHECKING

from websockets import ConnectionClosed

from golf_core import Game, GolfError
from golf_core.reach import Reach, reach_of
from golf_play.session import (
    Request,
    Session,
    answer_frame,
    decode_request,
    greeting,
    id_in,
    refusal_frame,
)
from golf_play.session.requests import GoLive, Intention, Question, Resume, StopLive
from golf_play.trouble import Trouble
from golf_server.budgets import EVENT_BYTES, Holding
from golf_server.peer import Peer
from golf_server.play.going_live import Live
from golf_server.play.replies import send
from golf_server.play.runners import Runners
from golf_server.play.uploads import Upload
from golf_web.documents import export_page

if TYPE_CHECKING:
    from golf_server.site import Site

# Past this many unanswered questions, a page's next request waits until one is answered.
_QUESTIONS = 8
# A game of this many events is never refused for want of memory.
_ASSURED_EVENTS = 1000
_SHORTEST_LINE = 20


async def handle_play(peer: Peer, site: "Site") -> None:
    player = _Player(peer, site)
    try:
        await player.serve()
    finally:
        await player.leave()


class _Player:
    def __init__(self, peer: Peer, site: "Site") -> None:
        self._peer, self._site = peer, site
        runners = Runners(peer, site)
        is_public = reach_of(peer.site_address) is Reach.INTERNET
        self._session = Session(
            solve=runners.solve,
            ponder=runners.ponder,
            pause=peer.pause,
            opened=self._follow,
            max_events=site.settings.max_game_events,
            site=None if is_public else site.settings.site,
            server=peer.site_address,
            make_page=export_page,
        )
        self._upload = self._new_upload()
        self._game_memory = Holding(site.memory, peer.account.address)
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
        self._game_memory.release()
        for question in self._questions:
            question.cancel()
        await self._stop_live()

    async def _receive(self, frame: str) -> None:
        upload, self._upload = self._upload, self._new_upload()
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
            self._make_room_for(request, content)
        except GolfError:
            if isinstance(request.ask, Resume):
                self._session.game = None  # Moves behind a refused log must reach no game.
            raise
        return self._session.answer(request, content)

    def _new_upload(self) -> Upload:
        return Upload(self._site.memory, self._peer.account.address)

    def _make_room_for(self, request: Request, content: bytes) -> None:
        """For the game as it may be after this request."""
        if isinstance(request.ask, Resume):
            events = min(len(content) // _SHORTEST_LINE, self._site.settings.max_game_events)
        elif isinstance(request.ask, Intention) and self._session.game:
            events = self._session.game.state.seq + 2
        else:
            return
        if not self._game_memory.resize(EVENT_BYTES * max(0, events - _ASSURED_EVENTS)):
            raise GolfError(Trouble.SOLVER_BUSY)

    async def _reply_later(
        self, id: int, answering: Coroutine[None, None, object], upload: Upload
    ) -> None:
        async def reply() -> None:
            with suppress(ConnectionClosed):
                await self._peer.pause()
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
            # A failed job's frames are in a cycle with it, which would keep the upload in memory.
            clear_frames(error.__traceback__)
        finally:
            upload.release()
        await send(self._peer, frame)

    async def _switch_live(self, ask: GoLive | StopLive) -> object:
        await self._stop_live(ended=self._live is not None and not self._live.goes_on_with(ask))
        if isinstance(ask, StopLive):
            return None
        self._live = Live(ask, self._peer, self._site)
        if self._session.game is not None:
            self._live.follow(self._session.game)
        return self._live.status()

    def _follow(self, game: Game) -> None:
        if self._live is not None:
            self._live.follow(game)

    async def _stop_live(self, *, ended: bool = False) -> None:
        live, self._live = self._live, None
        if live is not None:
            await live.close(ended=ended)
