"""The store of a player whose logs and facts are in a page, at the other end of the line."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from msgspec import Raw
from msgspec.json import Decoder

from golf_core import BadInput, Game, GolfError
from golf_core.json_text import read_json
from golf_play.jobs import Pause
from golf_play.journal.store import Brief
from golf_play.trouble import Trouble

_BRIEFS_A_TURN = 200
_briefs = Decoder(Brief)


class AskThePage(GolfError):
    """Only the page knows whether it has this game's log."""

    def __init__(self, game: str) -> None:
        super().__init__(Trouble.NO_SUCH_GAME)
        self.game = game


class PageStore:
    """`send` takes new facts to the page.

    A client from before the journal expects one frame for each request, and no event that it did
    not ask for. So it hears of no fact, and none of its games counts as unfinished.
    """

    def __init__(self, send: Callable[[Sequence[bytes]], object]) -> None:
        self._send, self.has_journal = send, False
        self._briefs: dict[str, Brief] = {}
        self._handed: dict[str, Game | None] = {}

    async def hand_briefs(self, line: bytes) -> None:
        """One that is damaged is left out. The page has another when it resumes that log."""
        self._briefs, self.has_journal = {}, True
        for count, text in enumerate(read_json(Decoder(list[Raw]), Trouble.BAD_REQUEST, line), 1):
            with suppress(BadInput):
                self._keep(read_json(_briefs, Trouble.BAD_REQUEST, bytes(text)))
            if count % _BRIEFS_A_TURN == 0:
                await Pause()

    def hand_log(self, id: str, game: Game | None) -> None:
        """For the next `load`. None says that the page has no such log."""
        self._handed = {id: game}

    def read(self, skip: int) -> Sequence[bytes]:
        return ()

    def append(self, lines: Sequence[bytes]) -> bool:
        """Only the page can tell whether they fit."""
        if lines and self.has_journal:
            self._send(lines)
        return True

    def set_aside(self, lines: Sequence[bytes]) -> None:
        """The session folds what the page hands over, and tells it of damage."""

    def unfinished(self) -> Iterable[Brief]:
        return self._briefs.values() if self.has_journal else ()

    def load(self, id: str, clock: Callable[[], float]) -> Game | None:
        if id not in self._handed:
            raise AskThePage(id)
        return self._handed.pop(id)

    def save(self, game: Game, brief: Brief) -> None:
        self._keep(brief)

    @property
    def brief_count(self) -> int:
        return len(self._briefs)

    def brief(self, id: str) -> Brief | None:
        return self._briefs.get(id)

    def _keep(self, brief: Brief) -> None:
        if brief.finished or brief.practice:
            self._briefs.pop(brief.id, None)
        else:
            self._briefs[brief.id] = brief
