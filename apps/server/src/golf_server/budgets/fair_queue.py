"""A queue that serves first whoever has had the least time lately. No I/O.

Time used is a debt, which is paid off as the clock runs. Addresses are compared by their debts, and
then the connections of one address by theirs.
"""

import heapq
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

_Item = TypeVar("_Item")

_DEBTORS_KEPT = 1000


@dataclass(frozen=True, eq=False)
class Account:
    """One connection, as the budgets know it."""

    address: str = ""


ANYONE = Account()


class FairQueue(Generic[_Item]):
    """An address pays off `share` seconds of its debt in a second."""

    def __init__(self, share: float = 1, clock: Callable[[], float] = time.monotonic) -> None:
        self._share, self._clock = share, clock
        self._addresses_paid: dict[str, float] = {}
        self._accounts_paid: WeakKeyDictionary[Account, float] = WeakKeyDictionary()
        self._tidy_at = _DEBTORS_KEPT
        self._arrivals = count()
        # Heaps, by when the debt is paid and then by arrival.
        self._addresses: list[tuple[float, int, str]] = []
        self._lines: dict[str, list[tuple[float, int, _Item]]] = {}

    def __bool__(self) -> bool:
        return bool(self._lines)

    def push(self, account: Account, item: _Item) -> None:
        if account.address not in self._lines:
            self._lines[account.address] = []
            self._line_up(account.address)
        paid = max(self._clock(), self._accounts_paid.get(account, 0))
        heapq.heappush(self._lines[account.address], (paid, next(self._arrivals), item))

    def pop(self) -> _Item:
        address = self._first_address()
        heapq.heappop(self._addresses)
        item = heapq.heappop(self._lines[address])[-1]
        if self._lines[address]:
            self._line_up(address)
        else:
            del self._lines[address]
        return item

    def least_debt(self) -> float:
        """The seconds that the address to be served next still needs to pay off its debt."""
        return self._addresses_paid.get(self._first_address(), 0) - self._clock()

    def charge(self, account: Account, seconds: float) -> None:
        now, debt = self._clock(), seconds / self._share
        addresses, accounts = self._addresses_paid, self._accounts_paid
        addresses[account.address] = max(now, addresses.get(account.address, 0)) + debt
        accounts[account] = max(now, accounts.get(account, 0)) + debt
        if len(addresses) > self._tidy_at:
            self._addresses_paid = {each: paid for each, paid in addresses.items() if paid > now}
            self._tidy_at = _DEBTORS_KEPT + 2 * len(self._addresses_paid)

    def remove(self, address: str, item: _Item) -> None:
        """Nothing happens if it has left the queue already."""
        line = [entry for entry in self._lines.get(address, ()) if entry[-1] is not item]
        if line:
            self._lines[address] = sorted(line)
        elif self._lines.pop(address, None):
            self._addresses = sorted(entry for entry in self._addresses if entry[-1] != address)

    def displace_for(self, account: Account) -> _Item | None:
        """Make room by taking out the last of the longest line, if the account's is shorter."""
        lengths = Counter({address: len(line) for address, line in self._lines.items()})
        longest = max(lengths, key=lengths.__getitem__, default=account.address)
        if lengths[longest] <= lengths[account.address] + 1:
            return None
        item = max(self._lines[longest])[-1]
        self.remove(longest, item)
        return item

    def _line_up(self, address: str) -> None:
        paid = max(self._clock(), self._addresses_paid.get(address, 0))
        heapq.heappush(self._addresses, (paid, next(self._arrivals), address))

    def _first_address(self) -> str:
        while True:
            paid, _, address = self._addresses[0]
            if self._addresses_paid.get(address, 0) <= paid:
                return address
            heapq.heappop(self._addresses)  # it has been charged since it lined up
            self._line_up(address)
