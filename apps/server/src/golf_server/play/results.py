"""The results that a browser keeps, the records worked out from them, and their export file."""

from contextlib import suppress
from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.json import Decoder
from msgspec.structs import replace

from golf_core import (
    BadInput,
    Malformed,
    Outcome,
    Records,
    State,
    decode_text,
    is_new_record,
    outcome_of,
    share_code,
    tally,
)
from golf_core.json_text import read_json
from golf_server.play.trouble import Trouble

_VERSION = 1


class GameResult(Struct, frozen=True, omit_defaults=True):
    """A daily keeps its share code too, from which it can be reopened without its log."""

    outcome: Outcome
    code: Annotated[str, Meta(max_length=100)] | None = None


class KeptResult(GameResult, frozen=True, kw_only=True):
    """`touched` is the browser's clock at the latest finish, in milliseconds."""

    touched: Annotated[int, Meta(ge=0, lt=2**53)]


class Standing(Struct, frozen=True):
    """`damaged` lists the lines, from 0, that held no outcome."""

    records: Records
    new_record: bool
    damaged: list[int]


class _Signature(Struct):
    format: Literal["golf-records"]
    version: Annotated[int, Meta(ge=1)]


class _RecordsFile(_Signature):
    results: list[KeptResult]


_outcomes = Decoder(Outcome)


def result_of_game(state: State, first_finished: date) -> GameResult | None:
    outcome = outcome_of(state, first_finished)
    if outcome is None:
        return None
    return GameResult(outcome, share_code(state) if outcome.daily else None)


def standing(lines: bytes, today: date, latest: str | None) -> Standing:
    """One damaged outcome does not cost the player the rest."""
    found = list(map(_outcome_in, lines.splitlines()))
    outcomes = [outcome for outcome in found if outcome]
    records = tally(outcomes, today)
    damaged = [line for line, outcome in enumerate(found) if not outcome]
    return Standing(records, _sets_a_record(latest, outcomes, today), damaged)


def read_records(content: bytes) -> list[KeptResult]:
    """All or nothing: raises `BadInput`."""
    text, damaged = decode_text(content), Trouble.BAD_RECORDS_FILE
    if "golf-records" not in text:
        raise BadInput(Trouble.NOT_RECORDS)
    # Sent through a chat or a mail, it may have gained words before and after.
    text = text[text.find("{") : text.rfind("}") + 1]
    if (version := read_json(Decoder(_Signature, strict=False), damaged, text).version) > _VERSION:
        raise BadInput(Malformed.TOO_NEW, version=version)
    results = read_json(Decoder(_RecordsFile, strict=False), damaged, text).results
    for index, result in enumerate(results):
        if not _is_sound(result.outcome):
            raise BadInput(damaged, detail=f"$.results[{index}]")
    return results


def _outcome_in(line: bytes) -> Outcome | None:
    with suppress(BadInput):
        outcome = read_json(_outcomes, Trouble.NOT_RECORDS, line)
        return outcome if _is_sound(outcome) else None
    return None


def _is_sound(outcome: Outcome) -> bool:
    possible = all(-16 <= strokes <= 35 for strokes in outcome.strokes)
    return possible and 1 <= len(outcome.strokes) <= 9 and 1 <= len(outcome.id) <= 64


def _sets_a_record(latest: str | None, outcomes: list[Outcome], today: date) -> bool:
    game = next((outcome for outcome in outcomes if outcome.id == latest), None)
    if game is None:
        return False
    others = [outcome for outcome in outcomes if outcome is not game]
    before = tally([*others, replace(game, strokes=game.strokes[:-1])], today)
    return is_new_record(game.strokes, game.rule, before.rules[game.rule])
