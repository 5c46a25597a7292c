"""The rules of Golf Solitaire, as immutable values and a log of events.

The names here are the public ones. The core has no clock, disk, network or randomness.
"""

from golf_core.board import Board
from golf_core.cards import DECK, RANKS, SUITS, Card, rank_of, suit_of
from golf_core.course import Course, Mode
from golf_core.deals import MAX_DEAL, daily_candidates, deal_board, round_deals
from golf_core.errors import BadInput, Cause, GolfError, Illegal, IllegalMove, Malformed
from golf_core.events import (
    MAX_EVENTS,
    Counted,
    Drew,
    Event,
    Hinted,
    NextHole,
    Played,
    Redid,
    Restarted,
    Started,
    Undid,
    decode_event,
    encode_event,
)
from golf_core.formats.board_text import board_text, read_board
from golf_core.formats.chat import Chat, DamagedCode, FoundCode, find_code, read_chat
from golf_core.formats.dates import read_date
from golf_core.formats.deal_numbers import read_deal_number
from golf_core.formats.decoding import MAX_BYTES, decode_text
from golf_core.formats.move_text import play_moves
from golf_core.formats.names import MAX_NAME, clean_name
from golf_core.formats.replay_file import read_replay, replay_file
from golf_core.formats.share_code import read_code, share_code
from golf_core.formats.signature import signed_code
from golf_core.formats.source import read_game
from golf_core.game import Game
from golf_core.hole import Hole, spark_size
from golf_core.position import Move, Position
from golf_core.records import (
    Outcome,
    Records,
    RuleRecord,
    daily_is_practice,
    is_new_record,
    outcome_of,
    tally,
)
from golf_core.rules import Rule
from golf_core.scores import HoleScore, Mark, Result, Scorecard, is_clear, result_of, scorecard
from golf_core.state import State, apply, fold
from golf_core.views import View, player_view, spectator_view

__all__ = [
    "DECK",
    "MAX_BYTES",
    "MAX_DEAL",
    "MAX_EVENTS",
    "MAX_NAME",
    "RANKS",
    "SUITS",
    "BadInput",
    "Board",
    "Card",
    "Cause",
    "Chat",
    "Counted",
    "Course",
    "DamagedCode",
    "Drew",
    "Event",
    "FoundCode",
    "Game",
    "GolfError",
    "Hinted",
    "Hole",
    "HoleScore",
    "Illegal",
    "IllegalMove",
    "Malformed",
    "Mark",
    "Mode",
    "Move",
    "NextHole",
    "Outcome",
    "Played",
    "Position",
    "Records",
    "Redid",
    "Restarted",
    "Result",
    "Rule",
    "RuleRecord",
    "Scorecard",
    "Started",
    "State",
    "Undid",
    "View",
    "apply",
    "board_text",
    "clean_name",
    "daily_candidates",
    "daily_is_practice",
    "deal_board",
    "decode_event",
    "decode_text",
    "encode_event",
    "find_code",
    "fold",
    "is_clear",
    "is_new_record",
    "outcome_of",
    "play_moves",
    "player_view",
    "rank_of",
    "read_board",
    "read_chat",
    "read_code",
    "read_date",
    "read_deal_number",
    "read_game",
    "read_replay",
    "replay_file",
    "result_of",
    "round_deals",
    "scorecard",
    "share_code",
    "signed_code",
    "spark_size",
    "spectator_view",
    "suit_of",
    "tally",
]
