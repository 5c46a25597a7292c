"""Export and import. Two journals merge by union, so an import can be repeated or cut short."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from msgspec.json import Decoder

from golf_core import BadInput, FoundCode, GolfError, clean_name
from golf_core.formats.share_code import position_after
from golf_core.json_text import read_json
from golf_play import commands
from golf_play.compat.stored import friend_lines, result_lines
from golf_play.context import Context
from golf_play.friends.inbox import at_work, result_of_code
from golf_play.jobs import Meanwhile, reading
from golf_play.journal.facts import (
    LAST_MOMENT,
    Finish,
    FriendNamed,
    FriendResult,
    KnownFact,
    cards_key,
)
from golf_play.journal.games import standing
from golf_play.journal.lines import KINDS, fact_in, id_of
from golf_play.journal.records_file import as_line, read_records_file, records_file
from golf_play.trouble import Trouble
from golf_play.views import SaveText

_ENTRIES_A_JOB = 200


class Imported(Struct, frozen=True, tag="imported"):
    """`games` and `friends` are new here, and `better` games were here with a worse finish."""

    games: int
    better: int
    friends: int
    damaged: int
    text: str


async def export_records(me: Context, command: commands.ExportRecords) -> SaveText:
    text = await reading(me.journal.size, records_file, list(me.journal.lines.values()))
    return SaveText(f"golf-records-{me.today}.json", text)


async def import_records(me: Context, command: commands.ImportRecords) -> Imported:
    await Meanwhile(partial(at_work, me, "import.working"))
    size, journal = len(command.content), me.journal
    file = await reading(size, read_records_file, command.content)
    facts = [entry for entry in file.facts if journal.lines.get(id_of(entry)) != entry]
    parts = (_fact_lines, facts), (result_lines, file.results), (friend_lines, file.friends)
    batches = [
        (read, entries[start : start + _ENTRIES_A_JOB])
        for read, entries in parts
        for start in range(0, len(entries), _ENTRIES_A_JOB)
    ]
    before = {id: standing(record)[:2] for id, record in journal.games.by_id.items()}
    friends, damaged = _friends_results(me), 0
    for done, (read, entries) in enumerate(batches):
        await Meanwhile(partial(at_work, me, "import.working", done / len(batches)))
        lines, lost = await reading(size, _read_each, read, entries)
        await me.in_turns(me.merge, [line for line in lines if id_of(line) not in journal.lines])
        damaged += lost
    if not me.merge([]):
        raise GolfError(Trouble.IMPORT_NOT_KEPT)
    counts = {
        "games": len(journal.games.by_id) - len(before),
        "better": sum(standing(journal.games.by_id[id])[:2] < was for id, was in before.items()),
        "friends": _friends_results(me) - friends,
        "damaged": damaged,
    }
    said = [me.words(f"import.{key}", count=count) for key, count in counts.items() if count]
    return Imported(**counts, text=" ".join(said) or me.words("import.nothing-new"))


def _friends_results(me: Context) -> int:
    return sum(map(len, me.journal.friends.results.values()))


def _read_each(
    read: Callable[[bytes], list[bytes]], entries: Sequence[bytes]
) -> tuple[list[bytes], int]:
    """The lines of the sound entries, and how many are damaged."""
    lines, damaged = [], 0
    for entry in entries:
        try:
            lines += read(entry)
        except GolfError:
            damaged += 1
    return lines, damaged


def _fact_lines(entry: bytes) -> list[bytes]:
    line = as_line(entry)
    fact = line and fact_in(line)
    if line and (_is_true(fact) if fact else _is_of_a_later_release(line)):
        return [line]
    raise BadInput(Trouble.NOT_RECORDS)


def _is_of_a_later_release(line: bytes) -> bool:
    kind = read_json(Decoder(dict[str, object]), Trouble.NOT_RECORDS, line).get("kind")
    return isinstance(kind, str) and kind not in KINDS


def _is_true(fact: KnownFact) -> bool:
    """Scores must come from the moves. Raises `BadInput` for moves that are illegal."""
    if fact.at > LAST_MOMENT:
        return False
    if isinstance(fact, Finish) and fact.moves:
        course = fact.course.course()
        hole = course.hole(fact.hole)
        end = position_after(hole, fact.moves)
        agrees = (end.strokes, cards_key(hole.board.cards)) == (fact.strokes, fact.cards)
        return agrees and end.finished and fact.hole < course.hole_count
    if isinstance(fact, Finish):
        return not (fact.cards or fact.first_go)
    if isinstance(fact, FriendResult):
        played = result_of_code(FoundCode(fact.code))
        agrees = (played.course, played.strokes) == (fact.course, fact.strokes)
        return agrees and fact.nickname == clean_name(fact.nickname)
    return not isinstance(fact, FriendNamed) or fact.name == clean_name(fact.name)
