"""What a turn has to teach, worked out from the position and two ways to play it."""

from enum import StrEnum

from golf_core import Card, Position, Rule, rank_of
from golf_play.puzzles.runs import cards_of
from golf_solver import Contrast
from golf_solver.caddie.outlooks import position_after


class Theme(StrEnum):
    """Its name is `range.theme.<value>` in the catalogue, and its advice `range.advice.<value>`."""

    STOP = "stop-and-draw"
    BRIDGE = "save-the-bridge"
    KINGS_AND_ACES = "kings-and-aces"
    DIG = "dig-the-right-column"
    TWINS = "two-twins"
    LONGER_RUN = "find-the-longer-run"


def theme_of(start: Position, found: Contrast) -> Theme:
    """What the player should have seen, about the card on which the cost falls."""
    played, better = (cards_of(start, each.run) for each in (found.played, found.better))
    spent, missed = set(played) - set(better), set(better) - set(played)
    parting = next(((a, b) for a, b in zip(played, better, strict=False) if a != b), None)
    if parting and rank_of(parting[0]) == rank_of(parting[1]) and (spent | missed) & set(parting):
        return Theme.TWINS
    card = found.cards[0]
    column = next(cards for cards in start.columns if card in cards)
    in_its_way = {rank_of(each) for each in column[column.index(card) :] if each in missed}
    if start.rule is not Rule.WRAP and in_its_way & {"K", "A"}:
        return Theme.KINGS_AND_ACES
    can_stop = not missed and position_after(start, found.better.run).playable_columns()
    is_bridge = any(rank_of(card) in start.rule.goes_on[rank_of(each)] for each in spent)
    if can_stop and not (is_bridge and _is_short(position_after(start, found.played.run), card)):
        return Theme.STOP
    if not missed or (is_bridge and card not in missed):
        return Theme.BRIDGE
    return Theme.LONGER_RUN if len(better) > len(played) else Theme.DIG


def _is_short(position: Position, card: Card) -> bool:
    """Whether the columns hold more of its rank than there are cards left to play them on."""
    in_columns = [rank_of(each) for column in position.columns for each in column]
    in_play = (*in_columns, *map(rank_of, position.stock))
    takers = sum(rank_of(card) in position.rule.goes_on[rank] for rank in in_play)
    return in_columns.count(rank_of(card)) > takers
