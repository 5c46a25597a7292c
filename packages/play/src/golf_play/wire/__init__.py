"""A page's way to `Player`: JSON in, JSON out. A socket and a page's worker both use it."""

from golf_play.wire.frames import answer_frame, greeting, refusal_frame
from golf_play.wire.requests import GoLive, PageRequest, StopLive, decode_request, id_in
from golf_play.wire.session import Session

__all__ = [
    "GoLive",
    "PageRequest",
    "Session",
    "StopLive",
    "answer_frame",
    "decode_request",
    "greeting",
    "id_in",
    "refusal_frame",
]
