"""The engine that pages may take, so that they play on without this server."""

import json
from pathlib import PurePath
from threading import Thread

from golf_core import GolfError
from golf_server.logs import note
from golf_server.replies import HTML, JSON, PACKED, Reply
from golf_web.site import offered_files, runtime_is_fetched

_OFFER = "/engine.json"
_TYPES = {
    ".bin": PACKED,
    ".css": "text/css; charset=utf-8",
    ".html": HTML,
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": JSON,
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}


class OfferedEngine:
    """There is one only where `golf site` has fetched the runtime. The first page to ask for it has
    it prepared, off the loop; until then the answer is to ask again."""

    def __init__(self, public_url: str | None, site: str | None) -> None:
        self._public_url, self._site = public_url, site
        self._replies: dict[str, Reply] = {}

    def reply(self, path: str) -> Reply | None:
        if path == _OFFER and not self._replies:
            if not runtime_is_fetched():
                return _offer()
            self._replies = {_OFFER: _offer(preparing=True)}
            # It must not hold up a stop.
            Thread(target=self._prepare, daemon=True).start()
        return self._replies.get(path)

    def _prepare(self) -> None:
        try:
            files = offered_files(self._public_url, self._site)
        except (GolfError, OSError) as error:
            note("no engine to offer", reason=str(error))
            self._replies = {_OFFER: _offer()}
        else:
            self._replies = {
                f"/{path}": Reply(content, _TYPES[PurePath(path).suffix]).prepared()
                for path, content in files.items()
            }


def _offer(**news: bool) -> Reply:
    return Reply(json.dumps(news).encode(), JSON)
