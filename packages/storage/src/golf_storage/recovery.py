"""Makes facts and logs of what is left in an old or a damaged file, and counts what is lost."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from golf_core import Event, Game, GolfError, Started, decode_event, encode_event
from golf_play.compat.stored import game_lines
from golf_play.journal.facts import Finish, Look, Rated
from golf_play.journal.journal import Journal
from golf_play.journal.lines import fact_in, is_intact
from golf_play.journal.store import brief_of
from golf_storage.compat.old_entries import OldEntries
from golf_storage.remains import Remains
from golf_storage.tables import Log, Tally, sound_entries


class Recovered(Struct, frozen=True):
    """`lost` counts the logs that could not be read to their end. Their beginnings are kept."""

    lines: list[bytes]
    logs: dict[Log, list[bytes]]  # each with its events
    lost: int
    facts_lost: int
    in_place: bool

    @property
    def games(self) -> int:
        return len({log.brief.id for log in self.logs if log.brief})


def recover(remains: Remains, known: Sequence[bytes]) -> Recovered:
    """`known` are the lines that the journal has already. What they tell is not told again."""
    found = dict.fromkeys(remains.facts)
    lines = [line for line in found if is_intact(line)]
    tallies = [Tally(), *sound_entries(Tally, remains.entries)]
    facts_lost = max(len(found), *(tally.facts for tally in tallies)) - len(lines)
    journal = Journal()
    old = OldEntries(remains.entries, remains.outcomes, remains.friends_indexed)
    journal.add([*known, *lines])
    by_length = sorted(sound_entries(Log, remains.entries), key=lambda log: log.length)
    index = {log.stream: log for log in by_length}
    events: defaultdict[str, dict[bytes, None]] = defaultdict(dict)
    for name, event in remains.events:
        events[name.decode(errors="replace")][event] = None

    logs, lost = {}, 0
    for stream in sorted({*events, *index, *old.logs}):
        kept, left = index.get(stream), list(events[stream])
        # Playing a log through is slow, so one that seems whole is left until it is opened.
        if kept and kept.length == len(left) and not facts_lost and stream not in old.logs:
            logs[kept] = sorted(left, key=_seq_of)
            continue
        log, game, is_whole = _read_again(stream, left, kept, old)
        if game or not is_whole:
            logs[log] = [encode_event(event) for event in game.events] if game else []
        if game and log.brief:
            lines += _new(old.lines_of_game(stream, game.state, log.brief.order), journal)
        lost += not is_whole
    lines += _new(old.other_lines(), journal)
    lost += max(0, max(tally.logs for tally in tallies) - len(logs))
    return Recovered(lines, logs, lost, facts_lost + old.lost, remains.in_place)


def missing_finishes(
    logs: Iterable[Log], read: Callable[[Log], list[bytes]], known: Sequence[bytes]
) -> list[bytes]:
    """What the logs tell and the `known` lines do not, as after a finish's own was damaged."""
    journal, lines = Journal(), list[bytes]()
    journal.add(known)
    for log in logs:
        if log.brief and (game := longest_game(read(log), log.brief.id)):
            lines += _new(game_lines(None, game.state, log.brief.order), journal)
    return lines


def longest_game(lines: Iterable[bytes], id: str | None = None) -> Game | None:
    """As far as the events go on legally. They may be damaged, doubled and in any order."""
    events: defaultdict[int, list[Event]] = defaultdict(list)
    for line in lines:
        with suppress(GolfError):
            event = decode_event(line)
            events[event.seq].append(event)
    start = next((event for event in events[0] if isinstance(event, Started)), None)
    if start is None:
        return None
    game = Game([replace(start, id=id or start.id)])
    while _goes_on(game, events[game.state.seq + 1]):
        pass
    return game


def log_of(stream: str, game: Game | None, order: int) -> Log:
    if game is None:
        return Log(stream, 0, None)
    return Log(stream, game.state.seq + 1, brief_of(game.state, order))


def _read_again(
    stream: str, left: Sequence[bytes], kept: Log | None, old: OldEntries
) -> tuple[Log, Game | None, bool]:
    """Also whether it is whole. One stray event is another log's, under a damaged name."""
    brief, was = kept.brief if kept else None, old.logs.get(stream)
    game = longest_game(left, brief.id if brief else was.id if was else None)
    log = log_of(stream, game, max(brief.order if brief else 0, was.order if was else 0))
    written = max(kept.length if kept else 0, was.length if was else 0)
    return log, game, log.length >= (written or (len(left) if len(left) > 1 else 0))


def _goes_on(game: Game, candidates: Iterable[Event]) -> bool:
    for event in candidates:
        with suppress(GolfError):
            # A damaged time is no reason to lose the moves after it.
            game.append(replace(event, ms=max(event.ms, game.state.last.ms)))
            return True
    return False


def _seq_of(line: bytes) -> int:
    try:
        return decode_event(line).seq
    except GolfError:
        return 0


def _new(lines: Iterable[bytes], journal: Journal) -> Iterator[bytes]:
    """Without those that the journal has under another time. The rest are added to it."""
    for line in lines:
        fact = fact_in(line)
        if isinstance(fact, Finish):
            record = journal.games.by_id.get(fact.game)
            is_known = bool(record and record.has(fact.hole, fact.moves, sealed=fact.sealed))
        elif isinstance(fact, Look):
            is_known = any(
                look.game in ("", fact.game) for look in journal.stocks.looks(fact.cards)
            )
        else:
            is_known = isinstance(fact, Rated) and journal.rating(fact) is not None
        if not is_known:
            journal.add([line])
            yield line
