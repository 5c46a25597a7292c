"""The file that moves results and friends between the desktop and any browser."""

import re
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.json import Decoder
from msgspec.structs import replace

from golf_core import BadInput, Malformed, clean_name, decode_text, fold, read_code
from golf_core.json_text import read_json
from golf_play.openings import events_of_result
from golf_play.results import GameResult, course_key, merged, result_of_game
from golf_play.shelf import Changes, FriendResult, Shelf
from golf_play.trouble import Trouble
from golf_text import Words

_VERSION = 2


class _Signature(Struct, frozen=True):
    format: Literal["golf-records"]
    version: Annotated[int, Meta(ge=1)]


class RecordsFile(_Signature, frozen=True):
    results: list[GameResult]
    friends: list[FriendResult] = []  # from version 2


class Imported(Struct, frozen=True):
    """`better` and `worse` count games that were kept already, with another finish."""

    found: int
    added: int
    better: int
    worse: int
    friends: int
    text: str


def records_file(shelf: Shelf) -> str:
    results, friends = (
        b",\n".join(map(msgspec.json.encode, entries)).decode()
        for entries in (shelf.results, shelf.friends)
    )
    header = f'"format":"golf-records","version":{_VERSION}'
    return f'{{{header},"results":[\n{results}\n],"friends":[\n{friends}\n]}}\n'


def is_records_file(text: str) -> bool:
    return re.search(r'"format"\s*:\s*"golf-records"', text) is not None


def read_records_file(content: bytes | str) -> RecordsFile:
    """Slow, as it plays every code's moves. All or nothing: raises `BadInput`."""
    text, damaged = decode_text(content), Trouble.BAD_RECORDS_FILE
    if "golf-records" not in text:
        raise BadInput(Trouble.NOT_RECORDS)
    # Sent through a chat or a mail, it may have gained words before and after.
    text = text[text.find("{") : text.rfind("}") + 1]
    if (version := read_json(Decoder(_Signature, strict=False), damaged, text).version) > _VERSION:
        raise BadInput(Malformed.TOO_NEW, version=version)
    file = read_json(Decoder(RecordsFile, strict=False), damaged, text)
    results, friends, place = [], [], ""
    try:
        for index, result in enumerate(file.results):
            place = f"$.results[{index}]"
            results.append(checked(result))
        for index, friend in enumerate(file.friends):
            place = f"$.friends[{index}]"
            friends.append(_checked_friend(friend))
    except BadInput:
        raise BadInput(damaged, detail=place) from None
    return replace(file, results=results, friends=friends)


def checked(result: GameResult) -> GameResult:
    """Its scores agree with its moves. A version 1 daily gains what its code can tell."""
    played = result
    if result.is_sound and result.code:
        outcome = result.outcome
        state = fold(events_of_result(result))
        played = result_of_game(state, outcome.first_finished, result.touched) or result
        if played is result or played.outcome != outcome:
            raise BadInput(Trouble.BAD_RECORDS_FILE, detail=result.id)
    firsts = [(first.strokes, read_code(first.code).state) for first in result.firsts]
    agree = all(state.finished and state.position.strokes == strokes for strokes, state in firsts)
    if not (result.is_sound and agree):
        raise BadInput(Trouble.BAD_RECORDS_FILE, detail=result.id)
    return merged(replace(result, course=played.course), played)


def merge(shelf: Shelf, file: RecordsFile, words: Words) -> tuple[Changes, Imported]:
    """Nothing is doubled, and no record gets worse."""
    by_id, dailies = {result.id: result for result in shelf.results}, shelf.dailies()
    added = better = worse = 0
    for result in file.results:
        day = result.outcome.daily
        here = (dailies.get(day) if day else None) or by_id.get(result.id)
        added += here is None
        better += bool(here and result.outcome.standing < here.outcome.standing)
        worse += bool(here and result.outcome.standing > here.outcome.standing)
    friends = _newer_friends(shelf, file)
    counts = {"better": better, "worse": worse, "friends": len(friends)}
    sentences = [words("import.games", found=len(file.results), added=added)]
    sentences += [words(f"import.{key}", count=count) for key, count in counts.items() if count]
    imported = Imported(len(file.results), added, better, worse, len(friends), " ".join(sentences))
    return Changes(tuple(file.results), friends), imported


def _checked_friend(friend: FriendResult) -> FriendResult:
    state = read_code(friend.code).state
    names = clean_name(friend.sent_as), clean_name(friend.name)
    return FriendResult(
        course_key(state.course), friend.code, *names, state.finished, friend.touched
    )


def _newer_friends(shelf: Shelf, file: RecordsFile) -> dict[str, FriendResult | None]:
    """A result that has a name on one device and none on the other is still one row."""
    kept = {friend.key: friend for friend in shelf.friends}
    named = {friend.code for friend in (*shelf.friends, *file.friends) if friend.sent_as}
    changed: dict[str, FriendResult | None] = {
        friend.key: None for friend in shelf.friends if not friend.sent_as and friend.code in named
    }
    for friend in file.friends:
        here = kept.get(friend.key)
        is_newer = here is None or here.touched < friend.touched
        if is_newer and (friend.sent_as or friend.code not in named):
            changed[friend.key] = kept[friend.key] = friend
    return changed
