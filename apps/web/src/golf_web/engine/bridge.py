"""Joins a worker's messages to a session, as a server joins a socket's."""

from collections import deque
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, TypeVar, TypeVarTuple

import msgspec

from golf_core import GolfError, State
from golf_core.reach import Reach, reach_of
from golf_play.session import Session, greeting
from golf_solver import CaddieReview
from golf_text import Language
from golf_web.engine.pondering import CaddieTrouble, Handed, refused

_Arguments = TypeVarTuple("_Arguments")
_Answer = TypeVar("_Answer")
_Replying = Coroutine[Any, Any, bytes]


class Bridge:
    """`post` takes each frame for the page, and `hand_over` each job for the caddie's worker, which
    answers them in order. Share links lead to a public `server`, or else to the `site`.

    It needs no event loop: a request runs straight through, unless it waits for the caddie.
    """

    def __init__(
        self,
        post: Callable[[str], object],
        hand_over: Callable[[bytes], object],
        site: str | None = None,
        server: str | None = None,
    ) -> None:
        self._post, self._hand_over = post, hand_over
        is_public = server is not None and reach_of(server) is Reach.INTERNET
        self._session = Session(
            ponder=_ponder, site=None if is_public else site, server=server, make_page=_make_page
        )
        self._waiting: deque[_Replying] = deque()

    def greet(self) -> None:
        self._post(msgspec.json.encode(greeting()).decode())

    def receive(self, frame: str, upload: bytes) -> None:
        self._advance(self._session.reply(frame, upload), None)

    def pondered(self, outcome: bytes) -> None:
        self._advance(self._waiting.popleft(), outcome)

    def lose_caddie(self, for_want_of_network: bool) -> None:
        """Its worker has gone, with every job that it held."""
        cause = (
            CaddieTrouble.CADDIE_NOT_FETCHED
            if for_want_of_network
            else CaddieTrouble.CADDIE_STOPPED
        )
        for _ in range(len(self._waiting)):
            self.pondered(refused(GolfError(cause)))

    def _advance(self, replying: _Replying, outcome: bytes | None) -> None:
        try:
            handed: Handed = replying.send(outcome)
        except StopIteration as done:
            self._post(done.value.decode())
        else:
            self._waiting.append(replying)
            self._hand_over(handed.pickled)


def _make_page(state: State, language: Language, reviews: Sequence[CaddieReview]) -> bytes:
    # Few players save a page, so it is not part of the engine's start.
    from golf_web.documents.export import export_page

    return export_page(state, language, reviews)


async def _ponder(job: Callable[[*_Arguments], _Answer], *arguments: *_Arguments) -> _Answer:
    answer: _Answer = await Handed(job, *arguments)
    return answer
