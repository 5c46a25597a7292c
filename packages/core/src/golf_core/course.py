"""What there is to play: a mode, a rule and the cards. Equal courses are the same challenge."""

from datetime import date
from enum import StrEnum

from msgspec import Struct

from golf_core.board import Board
from golf_core.deals import ROUND_HOLES, daily_try, deal_board, round_deals
from golf_core.errors import BadInput, Malformed
from golf_core.rules import Rule


class Mode(StrEnum):
    ROUND = "round"
    SINGLE = "single"
    DAILY = "daily"


class Course(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """`deal` and `board` are the first hole's. A board typed by hand has no deal number."""

    mode: Mode
    rule: Rule
    round: int | None = None
    daily: date | None = None
    deal: int | None = None
    board: Board

    def __post_init__(self) -> None:
        if (self.mode is Mode.ROUND) != (self.round is not None):
            raise BadInput(Malformed.WRONG_COURSE)
        if (self.mode is Mode.DAILY) != (self.daily is not None):
            raise BadInput(Malformed.WRONG_COURSE)
        if self.round is not None and self.deal != round_deals(self.round)[0]:
            raise BadInput(Malformed.WRONG_COURSE)
        if self.daily is not None:
            daily_try(self.daily, self.deal)
        if self.daily is not None and self.rule is not Rule.STANDARD:
            raise BadInput(Malformed.DAILY_RULE)
        if self.deal is not None and self.board != deal_board(self.deal):
            raise BadInput(Malformed.WRONG_CARDS)

    @classmethod
    def of_deal(cls, deal: int, rule: Rule = Rule.STANDARD) -> "Course":
        return cls(mode=Mode.SINGLE, rule=Rule(rule), deal=deal, board=deal_board(deal))

    @classmethod
    def of_board(cls, board: Board, rule: Rule = Rule.STANDARD) -> "Course":
        return cls(mode=Mode.SINGLE, rule=Rule(rule), board=board)

    @classmethod
    def of_round(cls, number: int, rule: Rule = Rule.STANDARD) -> "Course":
        deal = round_deals(number)[0]
        board = deal_board(deal)
        return cls(mode=Mode.ROUND, rule=Rule(rule), round=number, deal=deal, board=board)

    @classmethod
    def of_daily(cls, day: date, deal: int) -> "Course":
        """Finding the date's deal takes the solver: see `golf_solver.daily_course`."""
        board = deal_board(deal)
        return cls(mode=Mode.DAILY, rule=Rule.STANDARD, daily=day, deal=deal, board=board)

    @property
    def hole_count(self) -> int:
        return ROUND_HOLES if self.mode is Mode.ROUND else 1

    def hole(self, index: int) -> "Course":
        """One of this course's holes, counted from 0, as a single game."""
        if self.round is not None:
            return Course.of_deal(round_deals(self.round)[index], self.rule)
        return Course(mode=Mode.SINGLE, rule=self.rule, deal=self.deal, board=self.board)
