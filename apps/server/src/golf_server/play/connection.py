"""Joins a page's websocket to its session."""

import asyncio
from collections.abc import Callable
from functools import partial

from websockets import State

from golf_core import Game, GolfError
from golf_core.reach import Reach, reach_of
from golf_live import Close
from golf_play.wire import (
    GoLive,
    PageRequest,
    Session,
    StopLive,
    answer_frame,
    decode_request,
    greeting,
    id_in,
    refusal_frame,
)
from golf_play.wire.requests import Resume
from golf_server.peer import Peer
from golf_server.play.footprint import Footprint, RoomTrouble
from golf_server.play.going_live import Live
from golf_server.play.outbox import Outbox
from golf_server.play.uploads import Upload
from golf_server.play.workers import Workers
from golf_server.site import Site
from golf_web.documents import export_page

# Past this many unanswered requests, a page's next one waits until one is answered.
_UNANSWERED = 32
_RESULTS_A_TURN = 25  # about half a millisecond's work


async def handle_play(peer: Peer, site: Site) -> None:
    player = _Player(peer, site)
    try:
        await player.serve()
    finally:
        await player.leave()


class _Player:
    def __init__(self, peer: Peer, site: Site) -> None:
        self._peer, self._site = peer, site
        self._outbox, self._workers = Outbox(peer), Workers(peer, site, self._step)
        is_public = reach_of(peer.site_address) is Reach.INTERNET
        self._session = Session(
            self._outbox.put,
            self._workers,
            opened=self._follow,
            max_events=site.settings.max_game_events,
            site=None if is_public else site.settings.site,
            server=peer.site_address,
            make_page=export_page,
        )
        self._session.player.context.results_a_turn = _RESULTS_A_TURN
        self._upload = self._new_upload()
        self._footprint = Footprint(self._session, site, peer.account.address)
        self._stepped = asyncio.Event()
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
        self._close()
        self._outbox.close()
        await self._stop_live()

    def _close(self) -> None:
        self._session.close()
        self._workers.close()
        self._upload.release()
        self._footprint.release()

    async def _receive(self, frame: str) -> None:
        try:
            request = decode_request(frame)
            if isinstance(request.ask, GoLive | StopLive):
                self._outbox.put(answer_frame(request.id, await self._switch_live(request.ask)))
            else:
                await self._step(partial(self._take, request))
        except GolfError as error:
            self._outbox.put(refusal_frame(id_in(frame), error))
        self._upload.release()
        self._upload = self._new_upload()
        await self._outbox.emptied()
        while len(self._session.requests) >= _UNANSWERED:
            self._stepped.clear()
            await self._peer.unless_gone(self._stepped.wait())

    def _take(self, request: PageRequest) -> None:
        try:
            content = self._upload.read()
            self._footprint.make_room_for(request, content)
        except GolfError:
            if isinstance(request.ask, Resume):
                self._session.player.hold(None)  # Moves behind a refused log must reach no game.
            raise
        self._upload.release()  # From here on, it is counted with the session.
        self._session.take(request, content)

    async def _step(self, action: Callable[[], object]) -> None:
        """All that the session does passes through here, and goes no faster than the page reads."""
        await self._outbox.emptied()
        await self._peer.pause()
        if self._peer.state is not State.OPEN:
            return
        action()
        self._stepped.set()
        if not self._footprint.fits(self._workers.answers_size + self._outbox.size):
            self._turn_away()

    def _turn_away(self) -> None:
        """To go on with part of a journal would be to judge first goes wrongly."""
        error = GolfError(RoomTrouble.NO_ROOM_FOR_RECORDS)
        for id in self._session.requests:
            self._outbox.put(refusal_frame(id, error))
        self._peer.dismiss(Close.TRY_LATER, error.reason)
        self._close()

    def _new_upload(self) -> Upload:
        return Upload(self._site.memory, self._peer.account.address)

    async def _switch_live(self, ask: GoLive | StopLive) -> object:
        await self._stop_live(ended=self._live is not None and not self._live.goes_on_with(ask))
        if isinstance(ask, StopLive):
            return None
        self._live = Live(ask, self._peer, self._site)
        if self._session.player.game is not None:
            self._live.follow(self._session.player.game)
        return self._live.status()

    def _follow(self, game: Game) -> None:
        if self._live is not None:
            self._live.follow(game)

    async def _stop_live(self, *, ended: bool = False) -> None:
        live, self._live = self._live, None
        if live is not None:
            await live.close(ended=ended)
