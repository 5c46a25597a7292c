"""Whatever a player pastes or opens: a replay, a message, a whole chat, or a records file."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from golf_core import (
    BadInput,
    DamagedCode,
    FoundCode,
    State,
    decode_text,
    read_chat,
    read_game,
    share_code,
)
from golf_core.formats.share_code import CodedGame
from golf_core.formats.signature import Signature
from golf_play import commands
from golf_play.context import Context
from golf_play.friends.messages import new_id
from golf_play.jobs import Meanwhile, reading
from golf_play.journal.facts import CourseKey, FriendRemoved, FriendResult
from golf_play.journal.records_file import is_records_file
from golf_play.views import Pending, Sheet

_CODES_A_JOB = 200


class Delivery(Struct, frozen=True):
    """All that is taken from a text, in its order. A records file has no codes: it is for Import.

    A result with no move in it is an invitation.
    """

    results: tuple[FriendResult, ...] = ()
    damaged: tuple[DamagedCode, ...] = ()
    is_records_file: bool = False


class _Found(Struct, frozen=True):
    codes: tuple[FoundCode, ...] = ()
    damaged: tuple[DamagedCode, ...] = ()
    is_records_file: bool = False


async def keep_results(me: Context, command: commands.Keep | commands.Read) -> Delivery:
    """Raises `BadInput` unless there is something to take."""
    await Meanwhile(lambda: at_work(me, "friends.reading"))
    found = await reading(len(command.content), _find, command.content)
    results, damaged = list[FriendResult](), list(found.damaged)
    for start in range(0, len(found.codes), _CODES_A_JOB):
        await Meanwhile(partial(at_work, me, "friends.reading", start / len(found.codes)))
        codes = found.codes[start : start + _CODES_A_JOB]
        checked = await reading(len(command.content), _check, codes)
        await me.in_turns(lambda some: me.note(*_new(me, some)), checked.results)
        results += checked.results
        damaged += checked.damaged
    if damaged and not results:
        raise damaged[0].error
    _bring_back(me, results)
    return Delivery(tuple(results), tuple(damaged), found.is_records_file)


def at_work(me: Context, text: str, done: float | None = None) -> Sheet:
    return Sheet("reading", me.words("action.open-short"), (Pending(me.words(text), done),))


def result_of_code(found: FoundCode) -> FriendResult:
    """It plays the code's moves. Raises `BadInput`."""
    game, signature = CodedGame.read(found.code), found.signature
    # An older code has only its counts to go by.
    first_go = signature.first_go or not (signature.player or signature.tries or game.helped)
    return FriendResult(
        course=CourseKey.of(game.course),
        code=found.code,
        strokes=game.strokes(),
        first_go=first_go and not game.practice,
        tries=signature.tries,
        practice=game.practice,
        player=signature.player,
        nickname=found.nickname,
        sender="" if signature.passed_on else found.sender[:200],
    )


def codes_of_log(state: State) -> tuple[FoundCode, ...]:
    """A replay file's game as it stands, and then its first go if that is another finish.

    The two are joined by an id that is made from the game's, since the file names no player.
    """
    first, code = state.at_first_go, share_code(state)
    if first is None or not first.finished:
        return (FoundCode(code),)
    if share_code(first) == code:
        return (FoundCode(code, signature=Signature(first_go=True)),)
    player = new_id(Random(state.start.id))
    return (
        FoundCode(code, signature=Signature(player)),
        FoundCode(share_code(first), signature=Signature(player, first_go=True)),
    )


def is_invitation(result: FriendResult) -> bool:
    return not (result.strokes or CodedGame.read(result.code).holes[0].moves)


def _find(content: bytes) -> _Found:
    text = decode_text(content)
    if is_records_file(text):
        return _Found(is_records_file=True)
    chat = read_chat(text)
    if not chat.codes:
        # A replay file; or else this says what is wrong with the text.
        return _Found(codes_of_log(read_game(text).state))
    # A message that comes again further down a chat has been forwarded or quoted.
    firsts = {(each.code, each.nickname, each.signature): each for each in reversed(chat.codes)}
    once = (each for each in chat.codes if firsts[each.code, each.nickname, each.signature] is each)
    return _Found(tuple(once), chat.damaged)


def _check(codes: Sequence[FoundCode]) -> Delivery:
    results, damaged = [], []
    for found in codes:
        try:
            results.append(result_of_code(found))
        except BadInput as error:
            damaged.append(DamagedCode(error, found.sender))
    return Delivery(tuple(results), tuple(damaged))


def _new(me: Context, results: Sequence[FriendResult]) -> Iterator[FriendResult]:
    courses = {result.course for result in results}
    kept = (each for course in courses for each in me.journal.friends.results.get(course, ()))
    known = {replace(each, id="", at=0) for each in kept}
    return (result for result in results if result not in known and not is_invitation(result))


def _bring_back(me: Context, results: Sequence[FriendResult]) -> None:
    """Opening a removed friend's own message asks for them back. A group's chat does not."""
    fold = me.journal.friends
    senders = {fold.who_sent(result) for result in results} if len(results) <= 2 else set()
    if len(senders) == 1 and fold.friend(who := senders.pop()).removed:
        me.note(*(FriendRemoved(who=each, removed=False) for each in fold.all_of(who)))
