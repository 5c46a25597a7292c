"""One line of why: the most telling fact in which the better turn is ahead of the one taken.

Each fact comes with a rough worth in strokes, which only decides which of them is told.
"""

from collections.abc import Iterator
from typing import TypeAlias

from golf_core import RANKS, Position, rank_of
from golf_play.caddie.phrases import Phrase, say, tenths
from golf_play.caddie.turn import Turn
from golf_text.hindsight import as_printed

_Facts: TypeAlias = Iterator[tuple[float, Phrase]]

_FEW_TAKERS = 3


def reason(position: Position, better: str, taken: str) -> Phrase:
    """Compares two runs from `position`, each as far as the next draw."""
    turns = Turn(position, better), Turn(position, taken)
    kinds = (_run, _stranding, _next_draw, _link, _hard_card, _tall_column, _uncovering)
    facts = [fact for kind in kinds for fact in kind(*turns)]
    return max(facts, key=lambda fact: fact[0])[1] if facts else say("caddie.why.other")


def _run(better: Turn, taken: Turn) -> _Facts:
    # "Only" must hold for every run on the player's card, not just for the wisest.
    count, fewer = len(better.cards), taken.longest()
    if fewer is None or count <= fewer:
        return
    card, worth = as_printed(better.cards[0]), 0.7 * (count - fewer)
    if better.end.cleared:
        yield 100, say("caddie.why.clears", card=card)
    elif fewer:
        other = as_printed(taken.cards[0])
        yield worth, say("caddie.why.run", card=card, count=count, other=other, fewer=fewer)
    else:
        yield worth, say("caddie.why.run-missed", card=card, count=count)


def _stranding(better: Turn, taken: Turn) -> _Facts:
    # With no stock the hole ends with the run, whose length is then the whole story.
    for rank in RANKS if taken.end.stock else ():
        if (more := taken.stranded(rank) - better.stranded(rank)) > 0:
            count, takers = taken.in_columns[rank], taken.takers(rank)
            names = {"rank": as_printed(rank), "tops": "/".join(map(as_printed, taken.tops(rank)))}
            if takers:
                yield 1.5 * more, say("caddie.why.short", count=count, takers=takers, **names)
            else:
                yield 2 * more, say("caddie.why.stranded", **names)


def _next_draw(better: Turn, taken: Turn) -> _Facts:
    count, other, stock = better.helpers(), taken.helpers(), len(better.end.stock)
    if count > other:
        worth = 3 * (count - other) / stock
        yield worth, say("caddie.why.helpers", count=count, other=other, stock=stock)
    longer, shorter = better.next_run(), taken.next_run()
    if longer is not None and shorter is not None and longer - shorter >= 0.2:
        phrase = say("caddie.why.next-run", cards=tenths(longer), other=tenths(shorter))
        yield 0.7 * (longer - shorter), phrase


def _link(better: Turn, taken: Turn) -> _Facts:
    for card in taken.cards if taken.end.stock else ():
        rank = rank_of(card)
        waiting, left = better.waiting_for(rank), taken.in_play[rank]
        if card not in better.cards and better.in_play[rank] > left and waiting > left:
            names = {"card": as_printed(card), "rank": as_printed(rank)}
            worth = 0.25 * waiting / (left + 1)
            if left:
                yield worth, say("caddie.why.link", count=waiting, left=left, **names)
            else:
                yield worth, say("caddie.why.last-link", count=waiting, **names)


def _hard_card(better: Turn, taken: Turn) -> _Facts:
    for card in better.cards if taken.end.stock else ():
        rank = rank_of(card)
        count, takers = taken.in_columns[rank], taken.takers(rank)
        if (
            card not in taken.cards
            and count > better.in_columns[rank]
            and 0 < takers <= _FEW_TAKERS
        ):
            yield 0.6 * count / takers, say("caddie.why.hard", card=as_printed(card), count=takers)


def _tall_column(better: Turn, taken: Turn) -> _Facts:
    evener = sum(h * h for h in taken.heights) - sum(h * h for h in better.heights)
    pairs = enumerate(zip(taken.heights, better.heights, strict=True), start=1)
    dug = [(count, left, column) for column, (count, left) in pairs if left < count]
    if evener > 0 and dug and max(dug)[0] >= 3:
        count, left, column = max(dug)
        phrase = say("caddie.why.tall", column=column, count=count, left=left)
        yield min(0.5, 0.06 * evener), phrase


def _uncovering(better: Turn, taken: Turn) -> _Facts:
    for mine, theirs in zip(better.end.columns, taken.end.columns, strict=True):
        if 0 < len(mine) < len(theirs):
            yield 0, say("caddie.why.uncovers", card=as_printed(mine[-1]))
