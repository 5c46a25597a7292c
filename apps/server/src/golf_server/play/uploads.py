"""A log or a file may be longer than a message, so it comes in pieces."""

from golf_core import MAX_BYTES, BadInput, GolfError, Malformed
from golf_play.trouble import Trouble

# Any honest round fits in this, so it is never refused, however little room is left.
_ASSURED = 256 * 1024


class Room:
    """The memory that all of a server's large uploads share."""

    def __init__(self, size: int = 4 * MAX_BYTES) -> None:
        self.free = size


class Upload:
    """Past a limit, pieces are dropped as they come, and reading says why."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._content = bytearray()
        self._borrowed = 0
        self._refusal: GolfError | None = None

    def add(self, piece: bytes) -> None:
        size = len(self._content) + len(piece)
        needed = max(0, size - _ASSURED) - self._borrowed
        if size > MAX_BYTES:
            self._refuse(BadInput(Malformed.TOO_LARGE, megabytes=MAX_BYTES // 2**20))
        elif needed > self._room.free:
            self._refuse(GolfError(Trouble.SOLVER_BUSY))
        elif self._refusal is None:
            self._content += piece
            self._borrowed += needed
            self._room.free -= needed

    def read(self) -> bytes:
        if self._refusal is not None:
            raise self._refusal
        return bytes(self._content)

    def release(self) -> None:
        self._room.free += self._borrowed
        self._content, self._borrowed = bytearray(), 0

    def _refuse(self, refusal: GolfError) -> None:
        self._refusal = self._refusal or refusal
        self.release()
