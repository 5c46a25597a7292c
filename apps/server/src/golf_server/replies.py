"""HTTP responses: compressed, cacheable, and with the same strict headers on every one."""

import gzip
from dataclasses import dataclass
from email.utils import formatdate
from functools import cached_property
from hashlib import sha256
from http import HTTPStatus
from urllib.parse import quote

from websockets import Headers, Request, Response

HTML = "text/html; charset=utf-8"
TEXT = "text/plain; charset=utf-8"
JSON = "application/json"
PACKED = "application/octet-stream"

_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_ALWAYS = {
    "Connection": "close",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding, Accept-Language",
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    # A link is all that it takes to watch, so it must not leak to another site.
    "Referrer-Policy": "no-referrer",
}
_WORTH_COMPRESSING = 256


@dataclass(frozen=True)
class Reply:
    """One that is kept is compressed and hashed only once."""

    body: bytes
    content_type: str
    status: HTTPStatus = HTTPStatus.OK
    location: str = ""

    @classmethod
    def plain(cls, status: HTTPStatus, text: str) -> "Reply":
        return cls(f"{text}\n".encode(), TEXT, status)

    @classmethod
    def redirect(cls, location: str) -> "Reply":
        return cls(b"", TEXT, HTTPStatus.FOUND, quote(location, safe="/?&=%+"))

    def prepared(self) -> "Reply":
        """Compressed and hashed now, as a worker can do before it hands one to the server."""
        _ = self._compressed, self._etag
        return self

    @cached_property
    def _compressed(self) -> bytes:
        return gzip.compress(self.body, compresslevel=6, mtime=0)

    @cached_property
    def _etag(self) -> str:
        return f'W/"{sha256(self.body).hexdigest()[:16]}"'

    def to(self, request: Request) -> Response:
        headers = Headers(_ALWAYS, Date=formatdate(usegmt=True))
        if self.location:
            headers["Location"] = self.location
        if self.status is HTTPStatus.OK:
            headers["ETag"] = self._etag
            if self._etag in header(request, "If-None-Match"):
                return Response(HTTPStatus.NOT_MODIFIED, "Not Modified", headers)
        body = self.body
        shrinks = len(body) >= _WORTH_COMPRESSING and self.content_type != PACKED
        if shrinks and "gzip" in header(request, "Accept-Encoding"):
            body, headers["Content-Encoding"] = self._compressed, "gzip"
        headers.update({"Content-Type": self.content_type, "Content-Length": str(len(body))})
        sent = b"" if request.method == "HEAD" else body
        return Response(self.status, self.status.phrase, headers, sent)


def header(request: Request, name: str) -> str:
    """Empty if it is absent, and joined if it is repeated."""
    return ", ".join(request.headers.get_all(name))
