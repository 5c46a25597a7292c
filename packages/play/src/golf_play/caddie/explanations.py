"""Why one turn is worse than another: both runs, the cards put at risk, and the words."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from golf_core import Card, Position, rank_of
from golf_play.caddie.causes import Aftermath, Causes, Claim, difference, needs
from golf_play.caddie.phrases import tenths
from golf_solver import Contrast, contrast
from golf_text import Words
from golf_text.bilingual import Bilingual, bilingual
from golf_text.hindsight import as_printed

_AT_RISK = 0.15  # added to a card's chance of being left
_NOTICEABLE = 0.05
_AS_BAD = 0.9
_LEAST_COST = 0.02


class Explanation(Struct, frozen=True):
    """It is drawn over the position that both runs start from."""

    played: tuple[Card, ...]  # in the order played; none if the turn is just a draw
    better: tuple[Card, ...]
    at_risk: tuple[Card, ...]  # to tint
    named: tuple[Card, ...]  # those of them whose chances `says` gives
    says: Bilingual


def explain(position: Position, played: str, better: str) -> Explanation:
    """Each run is the columns to play before the next draw, as in "441", or "" to draw at once.

    It asks the caddie, so it belongs wherever `consult` is called. Late in a hole it is quick.
    """
    return explanation_of(position, contrast(position, played, better))


def explanation_of(position: Position, found: Contrast) -> Explanation:
    """This is cheap, and needs no NumPy."""
    played, better = (Aftermath(position, each.run) for each in (found.played, found.better))
    if found.played.strokes - found.better.strokes < _LEAST_COST or not played.holds(
        found.cards[0]
    ):
        level = bilingual(lambda words: words("caddie.why.level"))
        return Explanation(played.taken, better.taken, (), (), level)
    found = _plainest(position, found, played, better)
    card, claims = found.cards[0], list(_claims(position, found, played, better))
    at_risk = [c for c in found.played.left if c in found.cards or found.risk(c) >= _AT_RISK]
    says = bilingual(lambda words: " ".join(_worded(words, position, card, c) for c in claims))
    return Explanation(played.taken, better.taken, tuple(at_risk), found.cards, says)


def _plainest(
    position: Position, found: Contrast, played: Aftermath, better: Aftermath
) -> Contrast:
    """If the first card's trouble has no plain cause, another card at risk may lead instead."""

    def is_plain(way: Contrast) -> bool:
        card = way.cards[0]
        if card not in better.taken:
            return bool(Causes(way, played, better).chief())
        # Taking one of two twins explains nothing if the other is then left in its place.
        twins = (other for other in played.taken if rank_of(other) == rank_of(card))
        return all(found.risk(twin) > -_AS_BAD * found.risk(card) for twin in twins)

    if found.waits or is_plain(found):
        return found
    for card in sorted(found.played.left, key=found.risk, reverse=True):
        column = next(cards for cards in position.columns if card in cards)
        others = [other for other in found.cards if other not in column]
        way = replace(found, cards=(card, *others), partners={})
        matters = found.risk(card) >= max(_NOTICEABLE, found.risk(found.cards[0]) / 3)
        if matters and len(others) < 2 and is_plain(way):
            return way
    return found


def _claims(
    position: Position, found: Contrast, played: Aftermath, better: Aftermath
) -> Iterator[Claim]:
    def chances(card: Card) -> tuple[int, int]:
        caddies = _percent(found.better.left[card], found.exact or card in better.taken)
        return _percent(found.played.left[card], found.exact or not played.takers(card)), caddies

    card, *others = found.cards
    if not position.stock:
        yield Claim("last-run", count=len(better.taken), fewer=len(played.taken))
        return
    mine, caddies = chances(card)
    has_one_under = any(rank_of(each) in needs(position, card) for each in played.under(card))
    stuck = "" if played.takers(card) else "stuck-but-under" if has_one_under else "stuck"
    if card in better.taken:
        yield Claim("clears" if better.end.cleared else "takes")
        yield Claim(f"then-{stuck}") if stuck else _left_waiting(found, played, mine)
    elif stuck and better.takers(card):
        yield Claim(stuck)
        yield Claim("otherwise", chance=caddies)
    else:
        yield Causes(found, played, better).chief() or difference(played, better)
        if found.waits:
            yield Claim("waits", played=tenths(found.waits[0]), better=tenths(found.waits[1]))
        else:
            yield Claim("chances", played=mine, better=caddies)
    for other in others:
        mine, caddies = chances(other)
        if mine < caddies:
            yield Claim("also", other, played=mine, better=caddies)


def _left_waiting(found: Contrast, played: Aftermath, chance: int) -> Claim:
    if found.waits:
        return Claim("then-waits", draws=tenths(found.waits[0]))
    if chance == 0:
        return Claim("then-never")
    count = len(played.over(found.cards[0]))
    return Claim("then-buried" if count else "then-goes", chance=chance, count=count)


def _percent(left: float, is_sure: bool) -> int:
    """The chance that a card goes. Only a certainty is 0 or 100."""
    rounded = round(100 * (1 - left))
    return rounded if is_sure and left in (0, 1) else min(99, max(1, rounded))


def _worded(words: Words, position: Position, card: Card, claim: Claim) -> str:
    def located(card: Card) -> str:
        column = next(n for n, cards in enumerate(position.columns, start=1) if card in cards)
        return words("caddie.why.card", card=as_printed(card), column=column)

    def needed(card: Card) -> str:
        return _listed(words, "or", [words(f"caddie.rank.{r}") for r in needs(position, card)])

    blanks: dict[str, object] = {
        "card": located(card),
        "name": as_printed(card),
        "needs": needed(card),
    }
    if other := claim.other:
        blanks |= {"other": as_printed(other), "there": located(other), "its": needed(other)}
    for name, value in claim.blanks.items():
        blanks[name] = (
            _listed(words, "and", [*map(as_printed, value)]) if isinstance(value, list) else value
        )
    return words(f"caddie.why.{claim.key}", **blanks)


def _listed(words: Words, joiner: str, names: list[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return words(f"caddie.why.{joiner}", first=", ".join(names[:-1]), last=names[-1])
