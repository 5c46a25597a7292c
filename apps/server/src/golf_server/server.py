"""One port for pages and sockets, from its first connection to a clean stop."""

import asyncio
import logging
import signal
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any, TypeAlias, cast
from weakref import WeakSet

from websockets import ConnectionClosed, Request, Response
from websockets.asyncio.server import Server, ServerConnection, serve

from golf_core import GolfError
from golf_live import Close, LiveTrouble
from golf_server.connection_limits import ConnectionLimits
from golf_server.event_loop import new_event_loop
from golf_server.forwarding import is_allowed_origin
from golf_server.garbage import collect_after_departures
from golf_server.live_sockets import handle_publish, handle_watch
from golf_server.logs import log_as_json, note
from golf_server.peer import Peer
from golf_server.play import handle_play
from golf_server.replies import Reply, header
from golf_server.routes import Routes
from golf_server.settings import ServerSettings
from golf_server.site import Site
from golf_web import documents

_Handler: TypeAlias = Callable[[Peer, Site], Awaitable[None]]

_CLOSING_SECONDS, _STOPPING_SECONDS = 2, 0.4
# asyncio accepts as many callers in one go as its backlog allows, and a burst of them would hold up
# every move. So it is told a small one, and the socket is given the real one afterwards.
_ACCEPTS_A_TURN = 1
# Messages read ahead of their turn. The rest wait in the system's buffers.
_READ_AHEAD = 4


def run(
    settings: ServerSettings,
    listener: socket.socket,
    on_ready: Callable[[], object],
    log_level: int = logging.INFO,
) -> None:
    """Serve until SIGTERM or Ctrl+C."""
    log_as_json(log_level)
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(settings, listener, on_ready))


async def _serve(
    settings: ServerSettings, listener: socket.socket, on_ready: Callable[[], object]
) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has no SIGTERM to catch
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    site, limits = Site(settings), ConnectionLimits(settings)
    site.metrics.connections.set_function(lambda: limits.inside)
    peers: WeakSet[Peer] = WeakSet()
    server = await _open(site, limits, listener, peers)
    listener.listen(socket.SOMAXCONN)
    collector = asyncio.create_task(collect_after_departures(limits))
    try:
        on_ready()
        note("serving", port=listener.getsockname()[1], max_connections=limits.capacity)
        await stop.wait()
    finally:
        collector.cancel()
        server.close()
        await _wait_briefly(server)
        for peer in list(peers):  # Somebody who never answers must not hold up the stop.
            peer.transport.abort()
        await _wait_briefly(server)
        await site.close()
        note("stopped")


async def _wait_briefly(server: Server) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(_STOPPING_SECONDS):
            await server.wait_closed()


def _open(
    site: Site, limits: ConnectionLimits, listener: socket.socket, peers: WeakSet[Peer]
) -> Server:
    settings = site.settings
    peer: Any = partial(
        Peer,
        settings=settings,
        metrics=site.metrics,
        limits=limits,
        turns=site.turns,
        everyone=peers,
    )
    return serve(
        partial(_converse, site),
        sock=listener,
        backlog=_ACCEPTS_A_TURN,
        create_connection=peer,
        process_request=partial(_answer, site, Routes(site)),
        # Frames are small, and compression would take four times the memory for each connection.
        compression=None,
        server_header=None,
        open_timeout=settings.handshake_seconds,
        ping_interval=settings.ping_seconds,
        ping_timeout=settings.ping_seconds,
        close_timeout=_CLOSING_SECONDS,
        max_size=settings.max_message_bytes,
        max_queue=_READ_AHEAD,
        write_limit=settings.max_backlog_bytes,
    )


async def _answer(
    site: Site, routes: Routes, connection: ServerConnection, request: Request
) -> Response | None:
    """None lets the request become a websocket."""
    peer = cast(Peer, connection)
    # An operator needs these two most when the server is full.
    if (refusal := peer.admit(request)) and peer.path not in ("/healthz", "/metrics"):
        return Reply.plain(refusal, "too many connections; try again in a while").to(request)
    if request.method not in ("GET", "HEAD"):
        response = Reply.plain(HTTPStatus.METHOD_NOT_ALLOWED, "use GET").to(request)
        response.headers["Allow"] = "GET, HEAD"
        return response
    await peer.pause()
    if _handler_of(peer.path) is None:
        language = documents.language_of(header(request, "Accept-Language"))
        return (await routes.reply(peer, language)).to(request)
    is_guest = peer.path == "/ws/publish" and is_allowed_origin(request.headers, site.settings)
    if not (is_guest or peer.comes_from_own_page(request)):
        site.metrics.refused("origin", client=peer.client)
        return Reply.plain(HTTPStatus.FORBIDDEN, "pages of other sites may not connect").to(request)
    return None


def _handler_of(path: str) -> _Handler | None:
    if path.startswith("/ws/watch/"):
        return handle_watch
    return {"/ws/publish": handle_publish, "/ws/play": _handle_player}.get(path)


async def _handle_player(peer: Peer, site: Site) -> None:
    with site.metrics.players.track_inprogress():
        await handle_play(peer, site)


async def _converse(site: Site, connection: ServerConnection) -> None:
    peer = cast(Peer, connection)
    handler = _handler_of(peer.path)
    assert handler is not None
    try:
        await handler(peer, site)
    except ConnectionClosed:
        pass
    except GolfError as error:
        full = error.cause is LiveTrouble.SERVER_FULL
        await peer.refuse(Close.TRY_LATER if full else Close.REFUSED, error.reason)
