"""Joins a worker's messages to a session, as a server joins a socket's."""

import pickle
from collections import deque
from collections.abc import Callable, Sequence

import msgspec

from golf_core import GolfError, State
from golf_core.reach import Reach, reach_of
from golf_play.jobs import Done, Job, Lane
from golf_play.wire import Session, greeting
from golf_solver import CaddieReview
from golf_text import Language
from golf_web.engine.pondering import CaddieTrouble


class Bridge:
    """The page's `Workers`. The caddie has a worker of its own, and all else runs between messages.

    `post` takes each frame for the page, and `hand_over` each job for the caddie. `wake` has
    `go_on` called once other messages have had their turn. Share links lead to a public `server`,
    or else to the `site`.
    """

    def __init__(
        self,
        post: Callable[[str], object],
        hand_over: Callable[[bytes], object],
        wake: Callable[[], object],
        works_ahead: bool,
        site: str | None = None,
        server: str | None = None,
    ) -> None:
        self._post, self._hand_over, self._wake = post, hand_over, wake
        self.works_ahead = works_ahead
        self._due: deque[Callable[[], object]] = deque()
        self._with_caddie: deque[Done] = deque()
        is_public = server is not None and reach_of(server) is Reach.INTERNET
        self._session = Session(
            lambda frame: post(frame.decode()),
            self,
            site=None if is_public else site,
            server=server,
            make_page=_make_page,
        )

    def greet(self) -> None:
        self._post(msgspec.json.encode(greeting()).decode())

    def receive(self, frame: str, upload: bytes) -> None:
        self._session.receive(frame, upload)

    def start(self, job: Job[object], done: Done) -> None:
        if job.lane is Lane.CADDIE:
            self._with_caddie.append(done)
            self._hand_over(pickle.dumps(job))
        else:
            self.soon(lambda: done(job.outcome()))

    def soon(self, go_on: Callable[[], object]) -> None:
        self._due.append(go_on)
        self._wake()

    def go_on(self) -> None:
        self._due.popleft()()

    def pondered(self, outcome: bytes) -> None:
        self._with_caddie.popleft()(pickle.loads(outcome))

    def lose_caddie(self, for_want_of_network: bool) -> None:
        """Its worker has gone. The next job starts another."""
        trouble = CaddieTrouble
        cause = trouble.CADDIE_NOT_FETCHED if for_want_of_network else trouble.CADDIE_STOPPED
        # What killed it once would do so at every draw.
        self.works_ahead = self.works_ahead and for_want_of_network
        for _ in range(len(self._with_caddie)):
            self._with_caddie.popleft()(GolfError(cause))


def _make_page(state: State, language: Language, reviews: Sequence[CaddieReview]) -> bytes:
    # Few players save a page, so it is not part of the engine's start.
    from golf_web.documents.export import export_page

    return export_page(state, language, reviews)
