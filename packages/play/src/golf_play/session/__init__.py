"""A page's side of `golf_play`: requests in, answers out. The page keeps the logs and the shelf.

A server's socket and the page's own worker both drive it.
"""

from golf_play.session.frames import answer_frame, greeting, refusal_frame
from golf_play.session.requests import Request, decode_request, id_in
from golf_play.session.runners import Runner, at_once
from golf_play.session.session import Session

__all__ = [
    "Request",
    "Runner",
    "Session",
    "answer_frame",
    "at_once",
    "decode_request",
    "greeting",
    "id_in",
    "refusal_frame",
]
