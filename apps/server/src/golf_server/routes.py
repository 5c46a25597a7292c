"""What each HTTP path answers."""

import re
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from pathlib import Path

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from golf_live import LiveTrouble
from golf_server.offered_engine import OfferedEngine
from golf_server.peer import Peer
from golf_server.replies import HTML, Reply
from golf_server.share_links import ShareLinks
from golf_server.site import Site
from golf_text import Language
from golf_web import documents
from golf_web.licences import licences_text

_ASSET_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
}


class Routes:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._assets = _read_assets() | {
            "/licences.txt": Reply.plain(HTTPStatus.OK, licences_text({}))
        }
        self._share_links = ShareLinks(site)
        self._engine = OfferedEngine(site.settings.public_url, site.settings.site)

    async def reply(self, peer: Peer, language: Language) -> Reply:
        path = peer.path
        if file := self._engine.reply(path) or self._assets.get(path):
            return file
        if path == "/":
            return _kept_page(documents.home_page, language)
        if meant := _link_meant_by(path):
            return Reply.redirect(meant + peer.query)
        if re.fullmatch(r"/watch/[^/]+", path):
            return _kept_page(documents.watch_page, language)
        if re.fullmatch(r"/g/[^/]+", path):
            return await self._share_links.page(peer, path + peer.query, language)
        if re.fullmatch(r"/g/[^/]+/replay", path):
            return await self._share_links.replay(peer, path, language)
        if path == "/healthz":
            return await self._health()
        if path == "/metrics":
            return Reply(generate_latest(self._site.metrics.registry), CONTENT_TYPE_LATEST)
        return Reply(documents.missing_page(path, language), HTML, HTTPStatus.NOT_FOUND)

    async def _health(self) -> Reply:
        if await self._site.hub.healthy():
            return Reply.plain(HTTPStatus.OK, "ok")
        return Reply.plain(HTTPStatus.SERVICE_UNAVAILABLE, LiveTrouble.BROKER_DOWN.value)


def _link_meant_by(path: str) -> str | None:
    """A chat app takes a sentence's punctuation, or a Korean particle, for part of a link."""
    if trailed := re.fullmatch(r"/watch/([0-9a-f]{32})[^0-9A-Za-z/][^/]*", path):
        return trailed[1]
    # The reader of codes copes with the rest, but a slash would misplace the page.
    if slashed := re.fullmatch(r"/(?:g|watch)/([^/]+)/(?:%\w\w|[^\w/])*", path, re.ASCII):
        return f"../{slashed[1]}"
    return None


def _read_assets() -> dict[str, Reply]:
    """Read once, at the start: a request's path only ever picks from this table."""
    return {
        f"/pages/{name}": Reply(text.encode(), _ASSET_TYPES[Path(name).suffix])
        for name, text in documents.assets().items()
    }


@cache
def _kept_page(build: Callable[[Language], bytes], language: Language) -> Reply:
    return Reply(build(language), HTML)
