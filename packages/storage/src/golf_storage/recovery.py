"""Works the index and the results out again from the events, and keeps whatever else is sound."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from golf_core import Event, Game, GolfError, Outcome, Started, decode_event
from golf_play.results import GameResult, result_of_game
from golf_play.shelf import Changes, FriendResult, Shelf, brief_of
from golf_storage.remains import Remains
from golf_storage.tables import DamagedEntry, Stream, unsealed

_Entry = TypeVar("_Entry", Stream, GameResult, FriendResult)


class Recovered(Struct, frozen=True):
    """`lost` counts the logs that could not be read to their end. Their beginnings are kept."""

    streams: list[Stream]
    logs: dict[str, list[Event]]  # by stream
    changes: Changes
    lost: int

    @property
    def shelf(self) -> Shelf:
        return Shelf().after(self.changes, (s.brief for s in self.streams if s.brief))


def recover(remains: Remains) -> Recovered:
    indexed = {s.name: s for s in sorted(_sound(Stream, remains), key=lambda s: s.length)}
    results = list(_sound(GameResult, remains))
    kept = {result.id: result for result in Shelf().after(Changes(tuple(results))).results}
    order = {_name(stream): place for place, (stream, _) in enumerate(remains.outcomes, start=1)}
    outcomes = dict(_outcomes(remains))
    lines: defaultdict[str, set[bytes]] = defaultdict(set)
    for stream, line in remains.events:
        lines[_name(stream)].add(line)

    streams, logs, lost = [], {}, 0
    for name in sorted({*lines, *indexed, *outcomes}):
        entry, outcome = indexed.get(name), outcomes.get(name)
        brief = entry.brief if entry else None
        game, whole = _longest_log(lines[name], brief.id if brief else None)
        logs[name] = list(game.events) if game else []
        touched = brief.touched if brief else order.get(name, 0)
        brief = brief_of(game.state, touched) if game else None
        streams.append(Stream(name, len(logs[name]), brief))
        result = _result(game, kept, outcome, touched) if game else None
        if outcome and (not result or len(result.outcome.strokes) < len(outcome.strokes)):
            # Its score outlasts its log.
            whole, id = False, game.state.start.id if game else outcome.id
            results.append(GameResult(replace(outcome, id=id), touched=touched))
        results += [result] if result else []
        lost += len(logs[name]) < entry.length if entry else not whole
    # A damaged result is lost only if no log gave it back, as none does for an imported game.
    written = sum(entry.startswith(b"GameResult") for entry in set(remains.entries))
    lost += max(
        0, written - len(set(_sound(GameResult, remains))) - len({r.id for r in results} - {*kept})
    )
    friends = {f.key: f for f in sorted(_sound(FriendResult, remains), key=lambda f: f.touched)}
    return Recovered(streams, logs, Changes(tuple(results), {**friends}), lost)


def _longest_log(lines: set[bytes], id: str | None) -> tuple[Game | None, bool]:
    """Also whether nothing was left over. One stray line is another log's, under a damaged name."""
    events: defaultdict[int, list[Event]] = defaultdict(list)
    for line in sorted(lines):
        with suppress(GolfError):
            event = decode_event(line)
            events[event.seq].append(event)
    start = next((event for event in events[0] if isinstance(event, Started)), None)
    if start is None:
        return None, len(lines) <= 1
    game = Game([replace(start, id=id or start.id)])
    while _goes_on(game, events[game.state.seq + 1]):
        pass
    return game, len(lines) <= game.state.seq + 1


def _goes_on(game: Game, candidates: Iterable[Event]) -> bool:
    for event in candidates:
        with suppress(GolfError):
            # A damaged time is no reason to lose the moves after it.
            game.append(replace(event, ms=max(event.ms, game.state.last.ms)))
            return True
    return False


def _result(
    game: Game, kept: dict[str, GameResult], outcome: Outcome | None, touched: int
) -> GameResult | None:
    start = game.state.start
    if result := kept.get(start.id):
        outcome, touched = result.outcome, result.touched
    # No event has a date. Without one, the player gets the benefit of the doubt.
    day = outcome.first_finished if outcome else start.began or date.today()
    return result_of_game(game.state, day, touched)


def _sound(kind: type[_Entry], remains: Remains) -> Iterator[_Entry]:
    for entry in remains.entries:
        with suppress(DamagedEntry, msgspec.DecodeError):
            yield unsealed(kind, entry)


def _outcomes(remains: Remains) -> Iterator[tuple[str, Outcome]]:
    for stream, text in remains.outcomes:
        with suppress(msgspec.DecodeError, UnicodeError):
            outcome = msgspec.json.decode(text, type=Outcome)
            if GameResult(outcome).is_sound:
                yield _name(stream), outcome


def _name(stream: bytes) -> str:
    return stream.decode(errors="replace")
