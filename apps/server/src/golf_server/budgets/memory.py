"""The memory that games and uploads hold, for each address and in all. No I/O."""

from collections import Counter
from collections.abc import Callable

# An event as an object, with its places in the lists that hold it.
EVENT_BYTES = 100


class MemoryBudget:
    """When it is short, the largest spare holding of the address that holds most is dropped."""

    def __init__(self, total: int, per_address: int | None = None) -> None:
        self.free = self.total = total
        self._per_address = total if per_address is None else per_address
        self._held: Counter[str] = Counter()
        self._spare: dict[str, dict[Holding, Callable[[], object]]] = {}

    def resize(self, holding: "Holding", size: int) -> bool:
        """False, with the holding as it was, if no room can be made."""
        address, more = holding.address, size - holding.size
        while more > 0 and (more > self.free or self._held[address] + more > self._per_address):
            victim = self._victim_for(holding, size)
            if victim is None:
                return False
            on_drop = self._spare[victim.address][victim]
            victim.release()
            on_drop()
        holding.size = size
        self.free -= more
        self._held[address] += more
        if not self._held[address]:
            del self._held[address]
        return True

    def spare(self, holding: "Holding", on_drop: Callable[[], object] | None) -> None:
        spares = self._spare.setdefault(holding.address, {})
        if on_drop is None:
            spares.pop(holding, None)
        else:
            spares[holding] = on_drop
        if not spares:
            del self._spare[holding.address]

    def _victim_for(self, asker: "Holding", size: int) -> "Holding | None":
        address, wanted = asker.address, self._held[asker.address] + size - asker.size
        if size > min(self.total, self._per_address):
            return None
        if wanted <= self._per_address:
            richer = (other for other in self._spare if self._held[other] > wanted)
            address = max(richer, key=self._held.__getitem__, default=address)
        spares = self._spare.get(address, {})
        victim = max(spares, key=lambda holding: holding.size, default=None)
        # An asker that is spare itself takes its chance with the rest.
        return None if victim is None or (asker in spares and victim.size <= size) else victim


class Holding:
    """The bytes that one game or upload takes."""

    def __init__(self, budget: MemoryBudget, address: str) -> None:
        self._budget, self.address, self.size = budget, address, 0

    def resize(self, size: int) -> bool:
        return self._budget.resize(self, size)

    def spare(self, on_drop: Callable[[], object] | None) -> None:
        """From now on it may be dropped to make room, and `on_drop` is told. None undoes that."""
        self._budget.spare(self, on_drop)

    def release(self) -> None:
        self.spare(None)
        self.resize(0)
