"""A choice's cost, card by card. Strokes are cards left, so the chances add up to it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec import Struct

from golf_core import Card, Move, Position
from golf_solver.caddie.advice import Advice, Adviser
from golf_solver.caddie.sight import Place, Sight
from golf_solver.caddie.work import Progress, Stages, no_progress

if TYPE_CHECKING:
    from golf_solver.caddie.future import Future

# Two more than a value has, so that 35 chances still add up to it.
_DECIMALS = 6
# A card stands for its column if its risk is at least this share of the greatest there.
_NEARLY_AS_MUCH = 0.6
# Values that are too many to keep are worked out again. Each pass counts as this share of the rest.
_SHARE_OF_THE_REST = 0.5


class Outlook(Struct, frozen=True):
    """How a hole ends after a run and a draw. Its strokes are the sum of `left`, less `spare`."""

    run: str  # the columns played, as in "441"
    left: dict[Card, float]  # the chance that each card now in the columns is left at the end
    spare: float  # the mean of the stock's cards that a clear leaves unused

    @property
    def strokes(self) -> float:
        return sum(self.left.values()) - self.spare


class Contrast(Struct, frozen=True):
    """Two ways to end one turn, and where the difference between them lies."""

    played: Outlook
    better: Outlook
    exact: bool
    # The card that matters most. A second, from another column, if the first's carries too little.
    cards: tuple[Card, ...]
    # For each other card, the chance that it goes in the same run as the first, each way.
    partners: dict[Card, tuple[float, float]]
    # If the cost is mostly a later clear: for how many draws the first card stays, each way.
    waits: tuple[float, float] | None

    def risk(self, card: Card) -> float:
        """How much the played run adds to its chance of being left."""
        return self.played.left[card] - self.better.left[card]


def outlooks(
    position: Position, *, exact: bool = False, progress: Progress = no_progress
) -> tuple[Advice, dict[Move, Outlook]]:
    """What `advise` says, and each legal move's outlook if its run is finished in the best way."""
    adviser, sight = Adviser(exact, Stages(progress, _SHARE_OF_THE_REST)), Sight.of(position)
    advice, runs = adviser.advise(sight), adviser.runs(sight)
    futures = adviser.futures(sight, list(runs.values()))
    progress(1.0)
    pairs = zip(runs.items(), futures, strict=True)
    return advice, {move: _outlook(position, run, future) for (move, run), future in pairs}


def contrast(
    position: Position, played: str, better: str, adviser: Adviser | None = None
) -> Contrast:
    """Each run is the columns to play before the next draw. Raises `IllegalMove` if one is not."""
    for run in (played, better):
        position_after(position, run)
    adviser, sight = adviser or Adviser(False, no_progress), Sight.of(position)
    worse, best = adviser.futures(sight, (played, better))
    first, second = _outlook(position, played, worse), _outlook(position, better, best)
    risks = {card: first.left[card] - second.left[card] for card in first.left}
    cost, waits = first.strokes - second.strokes, None
    cards = _cards_that_matter(position, risks, cost)
    carried = sum(risks[c] for column in position.columns if {*column} & {*cards} for c in column)
    if carried < min(cost / 2, second.spare - first.spare):
        longer, shorter = _by_card(position, worse.waits()), _by_card(position, best.waits())
        delays = {card: longer[card] - shorter[card] for card in longer}
        cards = (_key_card(max(position.columns, key=lambda c: _most(c, longer, delays)), delays),)
        waits = longer[cards[0]], shorter[cards[0]]
    place = next(place for place, card in _cards(position).items() if card == cards[0])
    fewer, more = (_by_card(position, future.partners(place)) for future in (worse, best))
    partners = {card: (fewer[card], more[card]) for card in more if card != cards[0]}
    return Contrast(first, second, adviser.is_exact(sight), cards, partners, waits)


def position_after(position: Position, run: str) -> Position:
    for move in run:
        position = position.after(Move(move))
    return position


def _cards_that_matter(
    position: Position, risks: Mapping[Card, float], cost: float
) -> tuple[Card, ...]:
    def carried(column: tuple[Card, ...]) -> float:
        return sum(risks[card] for card in column)

    first, *others = sorted(filter(None, position.columns), key=carried, reverse=True)
    is_enough = carried(first) >= cost / 2
    named = [first] if is_enough else [first, *(c for c in others[:1] if carried(c) > 0)]
    return tuple(_key_card(column, risks) for column in named)


def _most(
    column: tuple[Card, ...], longer: Mapping[Card, float], delays: Mapping[Card, float]
) -> float:
    """A card holds a clear up if it is both delayed and among the last to go."""
    return max((longer[card] * delays[card] for card in column), default=float("-inf"))


def _key_card(column: tuple[Card, ...], risks: Mapping[Card, float]) -> Card:
    """The card at which the risk begins. Those under it are only waiting for it to go."""
    own = [risks[card] for card in column]
    rises = [risk - above for risk, above in zip(own, [*own[1:], 0.0], strict=True)]
    least = min(max(own), _NEARLY_AS_MUCH * max(own))
    return column[
        max((row for row, risk in enumerate(own) if risk >= least), key=rises.__getitem__)
    ]


def _outlook(position: Position, run: str, future: "Future") -> Outlook:
    return Outlook(run, _by_card(position, future.left()), round(future.spare, _DECIMALS))


def _by_card(position: Position, by_place: Mapping[Place, float]) -> dict[Card, float]:
    return {card: round(by_place[place], _DECIMALS) for place, card in _cards(position).items()}


def _cards(position: Position) -> dict[Place, Card]:
    columns = enumerate(position.columns)
    return {(column, row): card for column, cards in columns for row, card in enumerate(cards)}
