"""A limit on how often something may happen."""

import time
from collections.abc import Callable

# After a stall in the network, what was held up arrives all at once.
_BURST_SECONDS = 3


class Rate:
    def __init__(self, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_second, self._clock = per_second, clock
        self._burst = self._allowance = max(1, per_second * _BURST_SECONDS)
        self._checked = clock()

    def allow(self) -> bool:
        now = self._clock()
        earned = (now - self._checked) * self._per_second
        self._allowance, self._checked = min(self._burst, self._allowance + earned), now
        if self._allowance < 1:
            return False
        self._allowance -= 1
        return True
