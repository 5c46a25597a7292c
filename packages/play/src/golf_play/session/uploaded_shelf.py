"""The shelf as a page uploads it: one line of JSON, in which any entry may be damaged."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import Raw, Struct
from msgspec.json import Decoder

from golf_core import BadInput
from golf_core.json_text import read_json
from golf_play.results import GameResult
from golf_play.shelf import Brief, FriendResult, Shelf
from golf_play.trouble import Trouble

# No browser's storage is as damaged as this. Listing more would only cost time and bytes.
MOST_DAMAGED = 1000

_Entry = TypeVar("_Entry")


class _Lists(Struct):
    games: list[Raw] = []
    results: list[Raw] = []
    friends: list[Raw] = []


def read_shelf(line: bytes) -> tuple[Shelf, dict[str, list[int]]]:
    """Also the places, in each list, of entries that could not be read."""
    lists = read_json(Decoder(_Lists), Trouble.BAD_REQUEST, line or b"{}")
    games, bad_games = sound_entries(Brief, lists.games)
    results, bad_results = sound_entries(GameResult, lists.results, lambda each: each.is_sound)
    friends, bad_friends = sound_entries(FriendResult, lists.friends)
    damaged = {"games": bad_games, "results": bad_results, "friends": bad_friends}
    return Shelf.of(games, results, friends), {name: bad for name, bad in damaged.items() if bad}


def sound_entries(
    kind: type[_Entry],
    texts: Sequence[Raw | bytes],
    is_sound: Callable[[_Entry], bool] = lambda entry: True,
) -> tuple[list[_Entry], list[int]]:
    """One damaged entry does not cost the player the rest."""
    decoder, sound, damaged = Decoder(kind), list[_Entry](), list[int]()
    for place, text in enumerate(texts):
        try:
            entry = read_json(decoder, Trouble.BAD_REQUEST, bytes(text))
        except BadInput:
            entry = None
        if entry is not None and is_sound(entry):
            sound.append(entry)
        elif len(damaged) < MOST_DAMAGED:
            damaged.append(place)
        else:
            raise BadInput(Trouble.NOT_RECORDS)
    return sound, damaged
