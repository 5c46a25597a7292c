"""The two live sockets: /ws/publish and /ws/watch/<token>."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import suppress

from golf_core import BadInput
from golf_live import Close, LiveTrouble, reach_of, watch_link
from golf_live.links import is_token
from golf_live.messages import (
    AskHistory,
    Begin,
    Events,
    Goodbye,
    Hello,
    HistoryFrame,
    Probe,
    Standing,
    read_from_publisher,
    read_from_spectator,
)
from golf_server.live.watched_log import WatchedLog
from golf_server.peer import Peer
from golf_server.rate import Rate
from golf_server.site import Site

_SYSTEM_BACKLOG = 64 * 1024


async def handle_publish(peer: Peer, site: Site) -> None:
    def tell_standing() -> None:
        if live.replaced:
            peer.dismiss(Close.REPLACED, LiveTrouble.LINK_REPLACED.value)
            return
        link, public_url = watch_link(peer.site_address, live.token), site.settings.public_url
        peer.tell(Standing(live.game, live.on_air, live.watching, public_url, link, reach_of(link)))

    messages = peer.messages()
    hello = await _hello(messages, site.settings.handshake_seconds)
    live = site.go_live(hello.secret, hello.nickname, tell_standing, peer.account)
    live.site = hello.site if peer.is_page_of(hello.site) else ""
    ended = False
    try:
        async for text in messages:
            match read_from_publisher(text):
                case Begin(game, seq):
                    live.begin(game, seq)
                case Events(events):
                    live.add(events)
                case Probe():
                    tell_standing()
                case Goodbye(ended):
                    break
                case _:
                    raise BadInput(LiveTrouble.OUT_OF_TURN)
    finally:
        await live.close(ended=ended)
    if not live.on_air:
        await peer.refuse(Close.TRY_LATER, LiveTrouble.BROKER_DOWN.value)


async def _hello(messages: AsyncIterator[bytes | str], patience: float) -> Hello:
    try:
        async with asyncio.timeout(patience):
            first = read_from_publisher(await anext(messages))
    except (TimeoutError, StopAsyncIteration):
        first = None
    if not isinstance(first, Hello):
        raise BadInput(LiveTrouble.OUT_OF_TURN)
    return first


async def handle_watch(peer: Peer, site: Site) -> None:
    token = peer.path.rpartition("/")[2]
    if not is_token(token):
        await peer.refuse(Close.NOT_A_LINK, "this is not a watch link")
        return
    # Left to itself, the system would also queue megabytes for a spectator who does not read.
    with suppress(OSError):
        line = peer.transport.get_extra_info("socket")
        line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SYSTEM_BACKLOG)
    pages = Rate(site.settings.history_pages_per_second)
    audience = site.audience(token, peer.account)
    audience.join(peer)
    try:
        with site.metrics.spectators.track_inprogress():
            async for text in peer.messages():
                if not pages.allow():
                    await peer.refuse(Close.TOO_FAST, "too many history pages a second")
                    return
                await _tell_history(peer, audience.log, read_from_spectator(text))
    finally:
        audience.leave(peer)


async def _tell_history(peer: Peer, log: WatchedLog, ask: AskHistory) -> None:
    first, steps = log.history_in_steps(ask)
    views = []
    for view in steps:
        views.append(view)
        await peer.pause()
    peer.tell(HistoryFrame(ask.game, first, tuple(views)))
