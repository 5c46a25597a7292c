"""What pages of versions 1 and 2 kept in `localStorage`."""

from contextlib import suppress
from typing import Any

from msgspec import Raw, Struct
from msgspec.json import Decoder

from golf_core import Event, GolfError, decode_event, fold
from golf_core.json_text import read_json
from golf_play.compat.stored import (
    KeptFriend,
    friend_lines,
    game_lines,
    read_result,
    rival_lines,
)
from golf_play.journal.facts import LAST_MOMENT
from golf_play.journal.store import Brief, brief_of
from golf_play.trouble import Trouble


class _OldBrief(Struct):
    touched: float = 0


class _OldGame(Struct):
    """Version 1 has `touched` and `rival`, and version 2 `brief` and `review`."""

    events: list[Raw]
    pending: list[dict[str, Any]] = []
    touched: float = 0
    rival: str | None = None
    brief: _OldBrief | None = None
    review: str | None = None


class MovedLog(Struct, frozen=True, omit_defaults=True):
    """`pending` are the page's presses that were never answered."""

    id: str
    events: list[Event]
    pending: list[dict[str, Any]]
    brief: Brief
    review: str | None = None


class Migrated(Struct, frozen=True):
    """`damaged` are the keys of the entries that could not be read whole."""

    logs: list[MovedLog]
    damaged: list[str]


def migrate(upload: bytes) -> tuple[Migrated, list[bytes]]:
    """The upload is a JSON object of entries. Also gives the lines of their facts."""
    entries = read_json(Decoder(dict[str, str]), Trouble.BAD_REQUEST, upload)
    done, lines = Migrated([], []), list[bytes]()
    for key in entries:
        if key.startswith("golf.friend."):
            try:
                lines += friend_lines(entries[key])
            except GolfError:
                done.damaged.append(key)
    keys = (key.split(".", 2) for key in entries if key.startswith(("golf.game.", "golf.result.")))
    for id in dict.fromkeys(id for *_, id in keys):
        lines += _game(id, entries, done)
    return done, lines


def _game(id: str, entries: dict[str, str], done: Migrated) -> list[bytes]:
    """A damaged result does not cost its log, nor a damaged log its result."""
    game_key, result_key = f"golf.game.{id}", f"golf.result.{id}"
    log, touched, lines = None, 0.0, list[bytes]()
    if game_key in entries:
        try:
            old = read_json(Decoder(_OldGame), Trouble.BAD_REQUEST, entries[game_key])
            touched = old.brief.touched if old.brief else old.touched
            events = [decode_event(bytes(event)) for event in old.events]
            log = fold(events)
        except GolfError:
            done.damaged.append(game_key)
        else:
            brief = brief_of(log, round(touched) if 0 <= touched <= LAST_MOMENT else 0)
            done.logs.append(MovedLog(log.start.id, events, old.pending, brief, old.review))
            with suppress(GolfError):
                lines += rival_lines(KeptFriend(old.rival)) if old.rival else []
    if result_key in entries:
        try:
            return lines + game_lines(read_result(entries[result_key]), log, touched)
        except GolfError:
            done.damaged.append(result_key)
    return lines + game_lines(None, log, touched)
