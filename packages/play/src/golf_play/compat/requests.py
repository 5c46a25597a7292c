"""Requests on `/ws/play` that today's page does not make, but earlier ones did."""

from datetime import date
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from golf_core import (
    Scorecard,
    State,
    View,
    outcome_of,
    player_view,
    read_game,
    scorecard,
    share_code,
)
from golf_core.reach import Reach, reach_of
from golf_play.compat.stored import GameResult, read_result
from golf_play.context import Context
from golf_play.first_go import note_looks
from golf_play.friends.messages import game_message
from golf_play.games.scores import best_possible, holes_reported
from golf_play.jobs import Lane, job
from golf_play.journal.records_file import read_records_file
from golf_text import Language

# These uploaded what the page stored. It is told to reload.
GONE = frozenset(
    {
        *("reopen", "mend", "tally", "import", "caddie-summary", "caddie-game", "start-page"),
        *("report", "progress", "note-loss", "past-games", "receive", "leaderboard"),
        *("leaderboards", "week", "rename-friend", "remove-friend"),
        *("export-records", "import-records"),
    }
)


class _Ask(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Open(_Ask, frozen=True, tag="open"):
    """The upload is a replay file, or a message with a share code in it."""

    content: bytes = b""


class Share(_Ask, frozen=True, tag="share"):
    pass


class Best(_Ask, frozen=True, tag="best"):
    """The fewest strokes possible: for the hole, or for a whole round once it is over."""


OldAsk: TypeAlias = Open | Share | Best


class Opened(Struct, frozen=True):
    code: str
    view: View
    scorecard: Scorecard


class SharedMessage(Struct, frozen=True):
    """What to send to a friend, and how far its link reaches. A bare code reaches anywhere."""

    text: dict[Language, str]
    code: str
    reach: Reach
    scorecard: Scorecard


async def open_shared(me: Context, ask: Open) -> Opened:
    return await job(Lane.READING, _opened, ask.content)


def share(me: Context, ask: Share) -> SharedMessage:
    state = me.in_hand.state
    state = state.at_best if state.at_best.finished else state
    messages = {
        each: game_message(me.with_profile(replace(me.profile, language=each)), state)
        for each in Language
    }
    link = messages[me.profile.language].link
    text = {language: message.text for language, message in messages.items()}
    return SharedMessage(
        text, share_code(state), reach_of(link) if link else Reach.INTERNET, scorecard(state)
    )


async def best(me: Context, ask: Best) -> int:
    state = me.in_hand.state
    note_looks(me, holes_reported(state))
    return await best_possible(state)


def result_to_store(state: State, first_finished: date) -> GameResult | None:
    """What a page with no journal keeps of a game."""
    outcome = outcome_of(state, first_finished)
    if outcome is None:
        return None
    return GameResult(outcome, share_code(state.at_best.through(len(outcome.strokes))))


def read_records(content: bytes) -> list[GameResult]:
    """The results in a records file of version 1 or 2. Raises `BadInput`."""
    return [read_result(entry) for entry in read_records_file(content).results]


def _opened(content: bytes) -> Opened:
    state = read_game(content).state
    return Opened(share_code(state), player_view(state), scorecard(state))
