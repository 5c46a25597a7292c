"""What versions 1 and 2 kept beside their logs: an index, results and friends' results."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from golf_core import GolfError, State
from golf_play.compat.stored import GameResult, friend_lines, game_lines, read_result
from golf_play.journal.facts import LAST_MOMENT
from golf_storage.tables import Damaged, sound_entries, unsealed_text


class _Brief(Struct):
    id: str
    touched: int = 0


class Stream(Struct):
    """Version 2's index. Its name is part of the format."""

    name: str
    length: int
    brief: _Brief | None


class OldLog(NamedTuple):
    id: str | None
    length: int
    order: int


class OldEntries:
    """Once all the lines have been taken, `lost` counts the entries that could not be."""

    def __init__(
        self, entries: list[bytes], outcomes: list[tuple[bytes, bytes]], friends_indexed: int
    ) -> None:
        self.logs: dict[str, OldLog] = {}
        self._outcomes: dict[str, GameResult] = {}
        for order, (name, outcome) in enumerate(outcomes, start=1):
            stream = name.decode(errors="replace")
            self.logs[stream] = OldLog(None, 0, order)
            with suppress(GolfError):
                self._outcomes[stream] = read_result(b'{"outcome":%b}' % outcome)
        for each in sorted(sound_entries(Stream, entries), key=lambda each: each.length):
            id, touched = (each.brief.id, each.brief.touched) if each.brief else (None, 0)
            self.logs[each.name] = OldLog(id, each.length, touched if touched < LAST_MOMENT else 0)

        self._friends, friends_lost = _texts("FriendResult", entries)
        results, self._results_lost = _texts("GameResult", entries)
        self._results: dict[str, GameResult] = {}
        for result in sorted(_results_in(results), key=lambda result: result.touched):
            self._results[result.id] = result
        self._taken: set[str] = set()
        self.lost = max(friends_lost, friends_indexed - len(self._friends))

    def lines_of_game(self, stream: str, log: State, order: int) -> list[bytes]:
        """A damaged result does not cost its log."""
        outcome = self._outcomes.pop(stream, None)
        result = self._results.get(log.start.id)
        if outcome:
            result = GameResult(replace(outcome.outcome, id=log.start.id))
        if result is None and log.hole.best_finish:
            self._results_lost -= 1
        self._taken.add(log.start.id)
        with suppress(GolfError):
            return game_lines(result, log, order)
        return game_lines(None, log, order)

    def other_lines(self) -> Iterator[bytes]:
        """Of the friends, and of results that have no log, as an imported one has not."""
        self.lost += max(0, self._results_lost)
        for result in (*self._outcomes.values(), *self._results.values()):
            try:
                yield from () if result.id in self._taken else game_lines(result, None)
            except GolfError:
                self.lost += 1
        for friend in self._friends:
            try:
                yield from friend_lines(friend)
            except GolfError:
                self.lost += 1


def _texts(kind: str, entries: list[bytes]) -> tuple[list[bytes], int]:
    """The JSON of the sound entries of a kind, and how many are damaged."""
    entries = [entry for entry in dict.fromkeys(entries) if entry.startswith(kind.encode())]
    texts = []
    for entry in entries:
        with suppress(Damaged):
            texts.append(unsealed_text(kind, entry))
    return texts, len(entries) - len(texts)


def _results_in(texts: list[bytes]) -> Iterator[GameResult]:
    for text in texts:
        with suppress(GolfError):
            yield read_result(text)
