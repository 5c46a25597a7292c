"""What each HTTP path answers."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from http import HTTPStatus
from pathlib import Path
from urllib.parse import unquote

import msgspec
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from golf_core import GolfError, read_code
from golf_live import LiveTrouble
from golf_server.forwarding import household_of
from golf_server.peer import Peer
from golf_server.rate import Rate
from golf_server.replies import HTML, JSON, Reply
from golf_server.site import Site
from golf_text import Language
from golf_web import documents

_ASSET_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
}


class Routes:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._assets = _read_assets()
        per_second = site.settings.solver_requests_per_second
        self._solver_rate = lru_cache(maxsize=10_000)(lambda household: Rate(per_second))

    async def reply(self, peer: Peer, language: Language) -> Reply:
        path = peer.path
        if path in self._assets:
            return self._assets[path]
        if path == "/":
            return _kept_page(documents.home_page, language)
        if re.fullmatch(r"/watch/[^/]+", path):
            return _kept_page(documents.watch_page, language)
        if shared := re.fullmatch(r"/g/([^/]+)(/replay)?", path):
            return await self._shared(peer, unquote(shared[1]), bool(shared[2]), language)
        if path == "/healthz":
            return await self._health()
        if path == "/metrics":
            return Reply(generate_latest(self._site.metrics.registry), CONTENT_TYPE_LATEST)
        return Reply(documents.missing_page(path, language), HTML, HTTPStatus.NOT_FOUND)

    async def _shared(self, peer: Peer, code: str, replay: bool, language: Language) -> Reply:
        try:
            state = read_code(code).state
        except GolfError as error:
            page = documents.missing_page(peer.path, language, error)
            return Reply(page, HTML, HTTPStatus.NOT_FOUND)
        if not replay:
            return Reply(documents.shared_page(state, language), HTML)
        if not self._solver_rate(household_of(peer.client)).allow():
            self._site.metrics.refused("solver_rate", client=peer.client)
            return Reply.plain(HTTPStatus.TOO_MANY_REQUESTS, "too many solver requests a second")
        try:
            reviewed = await self._site.solver.run(documents.replay_of, state)
        except GolfError as error:
            self._site.metrics.refused("solver_busy", client=peer.client)
            return Reply.plain(HTTPStatus.SERVICE_UNAVAILABLE, error.reason)
        return Reply(msgspec.json.encode(reviewed), JSON)

    async def _health(self) -> Reply:
        if await self._site.hub.healthy():
            return Reply.plain(HTTPStatus.OK, "ok")
        return Reply.plain(HTTPStatus.SERVICE_UNAVAILABLE, LiveTrouble.BROKER_DOWN.value)


def _read_assets() -> dict[str, Reply]:
    """Read once, at the start: a request's path only ever picks from this table."""
    return {
        f"/pages/{name}": Reply(text.encode(), _ASSET_TYPES[Path(name).suffix])
        for name, text in documents.assets().items()
    }


@cache
def _kept_page(build: Callable[[Language], bytes], language: Language) -> Reply:
    return Reply(build(language), HTML)
