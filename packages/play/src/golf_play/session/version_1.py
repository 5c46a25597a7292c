"""What pages of the first release stored, and the questions that only they ask."""

from contextlib import suppress
from datetime import date

from msgspec import Raw, Struct
from msgspec.structs import replace

from golf_core import (
    BadInput,
    FoundCode,
    GolfError,
    Outcome,
    Records,
    Scorecard,
    View,
    decode_event,
    fold,
    is_new_record,
    player_view,
    read_code,
    read_game,
    scorecard,
    share_code,
    tally,
)
from golf_play.friends import Sent, keep_results
from golf_play.records_file import checked, read_records_file
from golf_play.results import GameResult, merged, result_of_game
from golf_play.session.uploaded_shelf import sound_entries
from golf_play.shelf import Brief, Changes, Shelf, brief_of


class OldGame(Struct):
    """A game's entry and its result's. Either may be missing."""

    result: Raw = Raw(b"null")
    events: list[Raw] = []
    rival: str | None = None
    touched: int = 0


class Mended(Struct, frozen=True):
    briefs: list[Brief]
    changes: Changes


class Shared(Struct, frozen=True):
    code: str
    view: View
    scorecard: Scorecard


class Standing(Struct, frozen=True):
    """`damaged` lists the lines, from 0, that held no outcome."""

    records: Records
    new_record: bool
    damaged: list[int]


def mend(lines: bytes, today: date) -> Mended:
    """Works each result out again from its log, by its best finish, and makes rivals friends.

    Each line is an `OldGame`. What cannot be read is left as it is.
    """
    briefs, results, rivals = [], [], []
    for old in sound_entries(OldGame, lines.splitlines())[0]:
        # A damaged result does not cost its log, which gives the result again.
        kept = sound_entries(GameResult, [old.result], lambda each: each.is_sound)[0]
        result = kept[0] if kept else None
        with suppress(GolfError):
            state = fold(decode_event(bytes(event)) for event in old.events)
            briefs.append(brief_of(state, old.touched))
            day, touched = (result.outcome.first_finished, result.touched) if result else (today, 0)
            if from_log := result_of_game(state, day, touched):
                result = merged(from_log, result) if result else from_log
        with suppress(BadInput):
            results += [checked(result)] if result else []
        with suppress(BadInput):
            rivals += (
                [Sent.of(FoundCode(old.rival), read_code(old.rival).state)] if old.rival else []
            )
    return Mended(briefs, Changes(tuple(results), keep_results(Shelf(), rivals, "", 0).friends))


def shared(content: bytes) -> Shared:
    state = read_game(content).state
    return Shared(share_code(state), player_view(state), scorecard(state))


def read_records(content: bytes) -> list[GameResult]:
    return read_records_file(content).results


def standing(lines: bytes, today: date, latest: str | None) -> Standing:
    outcomes, damaged = sound_entries(Outcome, lines.splitlines(), lambda o: GameResult(o).is_sound)
    return Standing(tally(outcomes, today), _sets_a_record(latest, outcomes, today), damaged)


def _sets_a_record(latest: str | None, outcomes: list[Outcome], today: date) -> bool:
    game = next((outcome for outcome in outcomes if outcome.id == latest), None)
    if game is None:
        return False
    others = [outcome for outcome in outcomes if outcome is not game]
    before = tally([*others, replace(game, strokes=game.strokes[:-1])], today)
    return is_new_record(game.strokes, game.rule, before.rules[game.rule])
