"""Which holes count in the handicap, and what the caddie has still to look at."""

from collections.abc import Iterable

from msgspec.structs import replace

from golf_play.caddie import HANDICAP_HOLES, Handicap, handicap
from golf_play.results import FirstFinish, GameResult
from golf_play.shelf import Changes, Shelf, oldest_first


def handicap_of(shelf: Shelf) -> Handicap:
    return handicap([hole.lost for hole in _counted(shelf.results) if hole.lost is not None])


def unrated(results: Iterable[GameResult]) -> tuple[str, ...]:
    """The codes of holes that count and have no loss yet, the latest first."""
    latest = _counted(results)[-HANDICAP_HOLES:]
    return tuple(hole.code for hole in reversed(latest) if hole.lost is None)


def note_loss(shelf: Shelf, code: str, lost: float) -> Changes:
    def rated(result: GameResult) -> GameResult:
        firsts = (replace(f, lost=lost) if f.code == code else f for f in result.firsts)
        return replace(result, firsts=tuple(firsts))

    return Changes(tuple(rated(r) for r in shelf.results if any(f.code == code for f in r.firsts)))


def _counted(results: Iterable[GameResult]) -> list[FirstFinish]:
    """The oldest first. A second game on the same cards is played knowing the stock."""
    first_games: dict[str, GameResult] = {}
    for result in oldest_first(results):
        first_games.setdefault(result.course or result.id, result)
    return [hole for result in first_games.values() for hole in result.firsts if hole.unaided]
