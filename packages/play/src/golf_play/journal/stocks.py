"""What the player has seen of each stock, and so which finishes are first goes."""

from collections import defaultdict
from collections.abc import Iterator

from golf_play.journal.facts import Finish, Look, in_order


class Stocks:
    """A stock is named by `cards_key`."""

    def __init__(self) -> None:
        self._finishes: defaultdict[str, list[Finish]] = defaultdict(list)
        self._looks: defaultdict[str, list[Look]] = defaultdict(list)

    def add(self, fact: Finish | Look) -> None:
        if isinstance(fact, Look):
            self._looks[fact.cards].append(fact)
        elif fact.cards:
            self._finishes[fact.cards].append(fact)

    def looks(self, cards: str) -> list[Look]:
        return self._looks.get(cards, [])

    def is_unseen(self, cards: str, by: str | None = None) -> bool:
        """Whether a first go is still to be had: by any game, or `by` one that may have drawn."""
        return cards not in self._finishes and all(look.game == by for look in self.looks(cards))

    def may_be_first(self, cards: str) -> bool:
        """Whether a game, begun or not, could yet be a first go."""
        looks = self.looks(cards)
        return self.is_unseen(cards, (looks[0].game or None) if looks else None)

    def first_go(self, cards: str) -> Finish | None:
        """If two devices each hold one, the earlier stands."""
        finishes = self._finishes.get(cards, [])
        claims = [finish for finish in finishes if finish.first_go]
        if not claims:
            return None
        first, games = min(claims, key=in_order), {claim.game for claim in claims}
        seen: list[Finish | Look] = [*finishes, *self.looks(cards)]
        return None if any(f.at < first.at and f.game not in games for f in seen) else first

    def first_goes(self) -> list[Finish]:
        """The oldest first."""
        return sorted(filter(None, map(self.first_go, self._finishes)), key=in_order)

    def try_of(self, finish: Finish) -> int:
        """Which finish on its cards it was, from 1."""
        return next(
            (n for n, moves in enumerate(self._tries(finish), 1) if moves == finish.moves), 1
        )

    def _tries(self, finish: Finish) -> Iterator[str]:
        finishes = sorted(self._finishes.get(finish.cards, []), key=in_order)
        return iter(dict.fromkeys(each.moves for each in finishes))
