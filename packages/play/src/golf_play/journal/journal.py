"""The fold of a player's facts. It is the same in whatever order they come, repeats included."""

from collections.abc import Iterable

from golf_play.journal.facts import (
    Answered,
    Finish,
    KnownFact,
    Look,
    PlayerId,
    Rated,
    Studied,
    in_order,
)
from golf_play.journal.friends import Friends
from golf_play.journal.games import Games
from golf_play.journal.lines import fact_in, id_of, is_intact
from golf_play.journal.puzzles import Puzzles
from golf_play.journal.stocks import Stocks


class Journal:
    """Adding a fact costs the same however many there are."""

    def __init__(self) -> None:
        self.lines: dict[str, bytes] = {}  # by id, those of unknown kinds too
        self.latest = self.size = 0  # `size` is the bytes of the lines
        self.games, self.stocks, self.friends = Games(), Stocks(), Friends()
        self.puzzles = Puzzles()
        self._ratings: dict[tuple[str, int], Rated] = {}
        self._ids: list[PlayerId] = []

    def add(self, lines: Iterable[bytes]) -> list[bytes]:
        """Returns the lines that are damaged."""
        damaged = []
        for line in lines:
            if not is_intact(line):
                damaged.append(line)
            elif (id := id_of(line)) not in self.lines:
                self.lines[id] = line
                self.size += len(line)
                if fact := fact_in(line):
                    self._fold(fact)
        return damaged

    @property
    def player(self) -> str:
        """The id that signs what the player shares, or "" if they have none yet."""
        return min(self._ids, key=in_order).player if self._ids else ""

    def is_me(self, player: str) -> bool:
        return any(fact.player == player for fact in self._ids)

    def rating(self, first_go: Finish | Rated) -> Rated | None:
        return self._ratings.get((first_go.game, first_go.hole))

    def _fold(self, fact: KnownFact) -> None:
        self.latest = max(self.latest, fact.at)
        if isinstance(fact, Finish):
            self.games.add(fact)
            self.stocks.add(fact)
        elif isinstance(fact, Look):
            self.stocks.add(fact)
        elif isinstance(fact, Rated):
            key = fact.game, fact.hole
            self._ratings[key] = min(self._ratings.get(key, fact), fact, key=_fullest_first)
        elif isinstance(fact, Studied | Answered):
            self.puzzles.add(fact)
        elif isinstance(fact, PlayerId):
            self._ids.append(fact)
        else:
            self.friends.add(fact)


def _fullest_first(rating: Rated) -> tuple[object, ...]:
    return rating.caddie is None, in_order(rating)
