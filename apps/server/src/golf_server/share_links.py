"""What a share link answers. Playing its code through is too slow for the loop: workers do it."""

import asyncio
import pickle
from functools import lru_cache
from http import HTTPStatus
from weakref import WeakValueDictionary

import msgspec
from websockets import ConnectionClosed

from golf_core import GolfError, find_code, read_code
from golf_play.jobs import Job, Lane, job
from golf_server.peer import Peer
from golf_server.rate import Rate
from golf_server.replies import HTML, JSON, Reply
from golf_server.site import Site
from golf_text import Language
from golf_web import documents

_PAGES_KEPT = 32
# About as long as a page takes, so an address with many to make has only half of a worker's time.
_REST_SECONDS = 0.02
# Longer than any link, however it was mangled.
_LONGEST_TARGET = 2000


class ShareLinks:
    def __init__(self, site: Site) -> None:
        self._site, self._solver = site, site.queues[Lane.SOLVER]
        per_second = site.settings.solver_requests_per_second
        self._replay_rate = lru_cache(maxsize=10_000)(lambda address: Rate(per_second))
        self._pages: dict[tuple[str, Language], Reply] = {}
        self._making: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def page(self, peer: Peer, target: str, language: Language) -> Reply:
        """An address has one made at a time, so a class that opens a link together makes one."""
        key = target[:_LONGEST_TARGET], language
        if key in self._pages:
            return self._pages[key]
        making = self._making.setdefault(peer.account.address, asyncio.Lock())
        is_queueing = making.locked()
        async with making:
            if is_queueing and key not in self._pages:
                await asyncio.sleep(_REST_SECONDS)
            await peer.pause()
            page = self._pages.get(key) or await self._made(peer, job(Lane.SOLVER, _page, *key))
        if page.status is HTTPStatus.OK:
            self._pages[key] = page
            if len(self._pages) > _PAGES_KEPT:
                del self._pages[next(iter(self._pages))]
        return page

    async def replay(self, peer: Peer, target: str, language: Language) -> Reply:
        work = job(Lane.SOLVER, _replay, target[:_LONGEST_TARGET], language, shared=True)
        if not (self._solver.knows(work) or self._replay_rate(peer.account.address).allow()):
            self._site.metrics.refused("solver_rate", client=peer.client)
            return Reply.plain(HTTPStatus.TOO_MANY_REQUESTS, "too many solver requests a second")
        return await self._made(peer, work)

    async def _made(self, peer: Peer, work: Job[Reply]) -> Reply:
        try:
            outcome = await peer.unless_gone(self._solver.pickled_outcome(peer.account, work))
        except GolfError as error:
            self._site.metrics.refused(error.cause.name.lower(), client=peer.client)
            return Reply.plain(HTTPStatus.SERVICE_UNAVAILABLE, error.reason)
        except ConnectionClosed:
            return Reply.plain(HTTPStatus.REQUEST_TIMEOUT, "the visitor has left")
        reply: Reply = pickle.loads(outcome)
        return reply


def _page(target: str, language: Language) -> Reply:
    try:
        found = find_code(target)
        page = documents.shared_page(read_code(found.code).state, language, found.nickname)
    except GolfError as error:
        return _missing(target, language, error)
    return Reply(page, HTML).prepared()


def _replay(target: str, language: Language) -> Reply:
    try:
        state = read_code(target).state
    except GolfError as error:
        return _missing(target, language, error)
    return Reply(msgspec.json.encode(documents.replay_of(state)), JSON).prepared()


def _missing(target: str, language: Language, error: GolfError) -> Reply:
    page = documents.missing_page(target, language, error)
    return Reply(page, HTML, HTTPStatus.NOT_FOUND).prepared()
