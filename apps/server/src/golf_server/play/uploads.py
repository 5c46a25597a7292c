"""A log or a file may be longer than a message, so it comes in pieces."""

from golf_core import MAX_BYTES, BadInput, GolfError, Malformed
from golf_play.trouble import Trouble
from golf_server.budgets import Holding, MemoryBudget

# Any honest round fits in this, so it is never refused, however little memory is left.
_ASSURED = 64 * 1024


class Upload:
    """Past a limit, pieces are dropped as they come, and reading says why.

    Until a request takes it, it may be dropped to make room for something smaller.
    """

    def __init__(self, budget: MemoryBudget, address: str = "") -> None:
        self._memory = Holding(budget, address)
        # Growing one buffer would copy all of it now and then, and hold up the server.
        self._pieces, self._size = [b""], 0
        self._refusal: GolfError | None = None

    def add(self, piece: bytes) -> None:
        size = self._size + len(piece)
        if size > MAX_BYTES:
            self._refuse(BadInput(Malformed.TOO_LARGE, megabytes=MAX_BYTES // 2**20))
        elif self._refusal is None:
            if len(self._pieces[-1]) >= _ASSURED:
                self._pieces.append(b"")
            self._pieces[-1] += piece
            self._size = size
            if size > _ASSURED:
                self._memory.spare(self._drop)
                if not self._memory.resize(size - _ASSURED):
                    self._drop()

    def read(self) -> bytes:
        if self._refusal is not None:
            raise self._refusal
        self._memory.spare(None)
        self._pieces = [b"".join(self._pieces)]
        return self._pieces[0]

    def release(self) -> None:
        self._memory.release()
        self._pieces, self._size = [b""], 0

    def _drop(self) -> None:
        self._refuse(GolfError(Trouble.SOLVER_BUSY))

    def _refuse(self, refusal: GolfError) -> None:
        self._refusal = self._refusal or refusal
        self.release()
