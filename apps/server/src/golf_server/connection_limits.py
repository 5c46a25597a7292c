"""Counts connections, in all and by address, and says who may come in."""

import sys
from collections import Counter
from contextlib import suppress
from http import HTTPStatus

from golf_server.forwarding import household_of
from golf_server.settings import ServerSettings

# Connections past a limit wait this many at a time to be told so. The rest are cut off.
_REFUSALS_AT_ONCE = 64
# For those, the broker, the solver's pipes and Python's own files.
_SPARE_FILES = _REFUSALS_AT_ONCE + 128


class ConnectionLimits:
    def __init__(self, settings: ServerSettings) -> None:
        self.inside = self.departures = 0
        self.capacity = min(settings.max_connections, _raise_file_limit() - _SPARE_FILES)
        self._per_address = settings.max_connections_per_address
        self._households: Counter[str] = Counter()
        self._refusing = 0

    def enter(self, address: str | None) -> HTTPStatus | None:
        """The refusal, if any. A trusted proxy enters with no address: it carries many people."""
        household = household_of(address) if address else None
        if household and self._households[household] >= self._per_address:
            return HTTPStatus.TOO_MANY_REQUESTS
        if self.inside >= self.capacity:
            return HTTPStatus.SERVICE_UNAVAILABLE
        self.inside += 1
        if household:
            self._households[household] += 1
        return None

    def leave(self, address: str | None) -> None:
        self.inside -= 1
        self.departures += 1
        if address:
            household = household_of(address)
            self._households[household] -= 1
            if not self._households[household]:
                del self._households[household]

    def begin_refusal(self) -> bool:
        """False when too many wait to be refused. Either way, `end_refusal` must follow."""
        self._refusing += 1
        return self._refusing <= _REFUSALS_AT_ONCE

    def end_refusal(self) -> None:
        self._refusing -= 1


def _raise_file_limit() -> int:
    """Each connection is an open file, and the usual allowance is a thousand or less."""
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS calls its hard limit unlimited, and then refuses more than 10,240.
    for wanted in (hard, 10_240):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
