"""Turns what versions 1 and 2 stored into facts: in a database, a browser or a records file.

The same entry always gives the same facts, so it is safe to do twice.
"""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.json import Decoder
from msgspec.structs import replace

from golf_core import BadInput, FoundCode, Move, Outcome, State, clean_name
from golf_core.formats.share_code import CodedGame, CodedHole
from golf_core.json_text import read_json
from golf_play.first_go import cards_of
from golf_play.friends.inbox import is_invitation, result_of_code
from golf_play.games.keeping import finishes_in
from golf_play.journal.facts import (
    LAST_MOMENT,
    Code,
    CourseKey,
    Fact,
    Finish,
    FriendNamed,
    Look,
    Name,
    Rated,
    Who,
    cards_key,
)
from golf_play.journal.lines import line_of
from golf_play.trouble import Trouble

_HOUR = 3_600_000
# Years of results come from a few friends.
_clean_name = lru_cache(maxsize=256)(clean_name)


class FirstFinish(Struct, frozen=True, omit_defaults=True):
    strokes: int
    code: Code  # of that hole alone
    unaided: bool = False
    lost: Annotated[float, Meta(ge=0, le=1000)] | None = None


class GameResult(Struct, frozen=True, omit_defaults=True):
    """Version 1 has only `outcome`, `touched` and a daily's `code`."""

    outcome: Outcome
    code: Code | None = None  # of the best finish
    touched: float = 0
    course: str | None = None
    firsts: Annotated[tuple[FirstFinish, ...], Meta(max_length=9)] = ()
    longest_run: Annotated[int, Meta(ge=0, le=35)] = 0
    sealed: bool = False  # a round has gone on from its last finished hole

    @property
    def id(self) -> str:
        return self.outcome.id


class KeptFriend(Struct, frozen=True):
    """`sent_as` is the name that came with the code, and `name` is what the player calls them."""

    code: Code
    sent_as: Name = ""
    name: Name = ""
    touched: float = 0


def read_result(entry: bytes | str) -> GameResult:
    """Raises `BadInput`."""
    result = read_json(Decoder(GameResult, strict=False), Trouble.BAD_RECORDS_FILE, entry)
    strokes = result.outcome.strokes
    if not (
        all(-16 <= each <= 35 for each in strokes)
        and 1 <= len(strokes) <= 9
        and 1 <= len(result.id) <= 64
    ):
        raise BadInput(Trouble.BAD_RECORDS_FILE, detail=result.id)
    return result


def result_lines(entry: bytes) -> list[bytes]:
    """Of a result that has no log beside it. Raises `BadInput`."""
    return game_lines(read_result(entry), None)


def game_lines(result: GameResult | None, log: State | None, touched: float = 0) -> list[bytes]:
    """Of a game's result, its log, or both. `touched` is the log's.

    Raises `BadInput` if the result disagrees with its own codes; the log may then be given alone.
    """
    day = result.outcome.first_finished if result else log.start.began if log else None
    day, finishes = day or date(1970, 1, 1), dict[tuple[int, str], Finish]()
    if log and not log.start.practice:
        finishes = {(finish.hole, finish.moves): finish for finish in finishes_in(log, day)}
    for finish in _finishes_of(result) if result else ():
        known = finishes.setdefault((finish.hole, finish.moves), finish)
        longest_run, sealed = (
            max(known.longest_run, finish.longest_run),
            known.sealed or finish.sealed,
        )
        finishes[finish.hole, finish.moves] = replace(known, longest_run=longest_run, sealed=sealed)
    at = _moment(result.touched if result else touched, day)
    in_play_order = sorted(finishes.values(), key=lambda finish: finish.hole)
    facts: list[Fact] = [*in_play_order]
    for index, first in enumerate(result.firsts if result else ()):
        if result and first.lost is not None:
            facts.append(Rated(game=result.id, hole=index, lost=round(100 * first.lost)))
    lines = [line_of(replace(fact, at=at + place)) for place, fact in enumerate(facts)]
    return lines + (_look_lines(log, touched) if log else [])


def friend_lines(entry: bytes | str) -> list[bytes]:
    """Raises `BadInput`."""
    friend = read_json(Decoder(KeptFriend, strict=False), Trouble.BAD_RECORDS_FILE, entry)
    return rival_lines(friend)


def rival_lines(friend: KeptFriend) -> list[bytes]:
    """Version 1 kept a friend's bare code beside a game. Raises `BadInput`."""
    sent_as, name = _clean_name(friend.sent_as), _clean_name(friend.name)
    at = _moment(friend.touched)
    result = result_of_code(FoundCode(friend.code, sent_as))
    facts: list[Fact] = [] if is_invitation(result) else [replace(result, private=bool(sent_as))]
    if sent_as and name and name != sent_as:
        facts.append(FriendNamed(who=Who(name=sent_as), name=name))
    return [line_of(replace(fact, at=at)) for fact in facts]


def _finishes_of(result: GameResult) -> Iterator[Finish]:
    """The first finishes, and then those that count."""
    outcome = result.outcome
    bare = Finish(
        game=outcome.id,
        course=CourseKey(outcome.rule, outcome.daily),
        strokes=0,
        began=outcome.began,
        day=outcome.first_finished,
    )
    if result.code is None:
        yield from (
            replace(bare, hole=index, strokes=each) for index, each in enumerate(outcome.strokes)
        )
        return
    best = CodedGame.read(result.code)
    course = best.course
    if (best.strokes(), course.rule, course.daily) != (
        outcome.strokes,
        outcome.rule,
        outcome.daily,
    ):
        raise BadInput(Trouble.BAD_RECORDS_FILE, detail=result.id)

    def finish(index: int, hole: CodedHole, strokes: int) -> Finish:
        return replace(
            bare,
            course=CourseKey.of(course),
            hole=index,
            cards=cards_key(course.hole(index).board.cards),
            strokes=strokes,
            moves=hole.moves,
            longest_run=max(map(len, hole.moves.split(Move.DRAW))),
            undos=hole.undos,
            hints=hole.hints,
            first_go=not (hole.undos or hole.hints),
        )

    for index, first in enumerate(result.firsts[: len(outcome.strokes)]):
        hole = CodedGame.read(first.code).holes[0]
        is_best = (hole.moves, first.strokes) == (best.holes[index].moves, outcome.strokes[index])
        if not is_best and CodedGame(course.hole(index), (hole,)).strokes() != (first.strokes,):
            raise BadInput(Trouble.BAD_RECORDS_FILE, detail=result.id)
        yield finish(index, hole, first.strokes)
    for index, strokes in enumerate(outcome.strokes):
        counted = finish(index, best.holes[index], strokes)
        sealed = index < len(outcome.strokes) - 1 or result.sealed
        yield replace(
            counted, sealed=sealed, longest_run=max(counted.longest_run, result.longest_run)
        )


def _look_lines(log: State, touched: float) -> list[bytes]:
    """A hole that was left unfinished has shown some of its stock."""
    hole = log.hole
    if hole.first_finish or not (hole.peeked or Move.DRAW in hole.moves):
        return []
    game = "" if hole.peeked else log.start.id
    return [line_of(Look(at=_moment(touched, log.start.began), cards=cards_of(hole), game=game))]


def _moment(touched: float, day: date | None = None) -> int:
    """`touched` moved on whenever a game was bettered, so it stands only if it falls on `day`."""
    if day is None:
        return round(touched) if 0 <= touched <= LAST_MOMENT else 0
    midnight = (day - date(1970, 1, 1)).days * 24 * _HOUR
    # Somewhere on Earth it is that day from 14 hours before its midnight in Greenwich to 36 after.
    at = (
        touched
        if midnight - 14 * _HOUR <= touched <= midnight + 36 * _HOUR
        else midnight - 14 * _HOUR
    )
    return _moment(at)
