"""Counts what one player's connection holds against the server's memory."""

from golf_core import Cause, GolfError
from golf_play.games.playing import Intention
from golf_play.trouble import Trouble
from golf_play.wire import PageRequest, Session
from golf_play.wire.requests import Resume
from golf_server.budgets import EVENT_BYTES, Holding
from golf_server.site import Site

# A game of this many events, and this many other bytes, are never refused for want of memory.
_ASSURED_EVENTS, _ASSURED_BYTES = 1000, 128 * 1024
_SHORTEST_LINE = 20
# Measured: a fact is kept as its line and as an object, and has places in the fold's indexes.
_FACT_BYTES, _BRIEF_BYTES, _COPIES = 600, 600, 2


class RoomTrouble(Cause):
    NO_ROOM_FOR_RECORDS = (
        "the server has no room for your records now; they are safe in this browser"
    )


class Footprint:
    def __init__(self, session: Session, site: Site, address: str) -> None:
        self._session, self._max_events = session, site.settings.max_game_events
        self._game, self._rest = Holding(site.memory, address), Holding(site.memory, address)

    def make_room_for(self, request: PageRequest, upload: bytes) -> None:
        """For the game as it may be after this request. Raises `GolfError`."""
        if isinstance(request.ask, Resume):
            events = min(len(upload) // _SHORTEST_LINE, self._max_events)
        elif isinstance(request.ask, Intention) and self._session.player.game:
            events = self._session.player.game.state.seq + 2
        else:
            return
        if not self._game.resize(EVENT_BYTES * max(0, events - _ASSURED_EVENTS)):
            raise GolfError(Trouble.SOLVER_BUSY)

    def fits(self, others: int) -> bool:
        """Counts the journal as it stands, and so many bytes more."""
        session = self._session
        journal = session.player.context.journal
        size = _FACT_BYTES * len(journal.lines) + _COPIES * journal.size
        size += _BRIEF_BYTES * session.briefs + session.uploaded + others
        return self._rest.resize(max(0, size - _ASSURED_BYTES))

    def release(self) -> None:
        self._game.release()
        self._rest.release()
