"""Turns a page's request to open a game into that game's events."""

from datetime import date
from random import Random

from msgspec import Struct

from golf_core import Event, read_deal_number
from golf_play.openings import (
    NewDaily,
    NewDeal,
    Opening,
    TryFrom,
    Wish,
    events_of_result,
    find_cards,
    first_events,
    game_to_take_up,
    is_slow,
    new_id,
    practice_events,
)
from golf_play.results import GameResult
from golf_play.session import requests as ask
from golf_play.session.questions import runner_for
from golf_play.session.runners import Runner, at_once
from golf_play.session.uploaded_shelf import read_shelf

# Everybody asks for the same two or three dates, so only the first waits for the solver.
_dailies: dict[date, Opening] = {}
_DAILIES_KEPT = 64


class Kept(Struct, frozen=True):
    """The page has this game's log, and takes it up by `resume`."""

    kept: str


class Begun(Struct, frozen=True):
    events: list[Event]
    result: GameResult | None = None


async def way_in(
    request: ask.Opening, shelf: bytes, today: date, solve: Runner, chance: Random
) -> Kept | Begun:
    if isinstance(request, TryFrom):
        return Begun(await solve(practice_events, request, new_id(chance), today))
    if isinstance(request, ask.TypedDeal):
        request = NewDeal(request.rule, read_deal_number(request.typed))
    if isinstance(request, ask.Reopen):
        result = request.result
    else:
        opening = await _find(request, solve, chance.getrandbits(64))
        kept = await runner_for(shelf, solve)(kept_on_shelf, opening, shelf, today)
        if not isinstance(kept, GameResult):
            return kept or Begun(first_events(opening, new_id(chance), today))
        result = kept
    return Begun(await solve(events_of_result, result), result)


def kept_on_shelf(opening: Opening, line: bytes, today: date) -> Kept | GameResult | None:
    shelf = read_shelf(line)[0]
    kept = game_to_take_up(opening, shelf, today)
    if kept and shelf.game(kept.id):
        return Kept(kept.id)
    return kept if isinstance(kept, GameResult) else None


async def _find(wish: Wish, solve: Runner, seed: int) -> Opening:
    if not isinstance(wish, NewDaily):
        return await (solve if is_slow(wish) else at_once)(find_cards, wish, seed)
    opening = _dailies.get(wish.day) or await solve(find_cards, wish, seed)
    if len(_dailies) >= _DAILIES_KEPT:
        _dailies.clear()
    _dailies[wish.day] = opening
    return opening
