"""A command that shows a stock, or the solver's view of it, costs the first go on those cards."""

import sys
from collections.abc import Iterable

import click

from golf_cli.output import report, words
from golf_cli.player import OwnGames, own_player, own_profile
from golf_core import Board, GolfError, State
from golf_play.first_go import note_look
from golf_play.journal.facts import cards_key
from golf_storage.database import StoreTrouble


def look_at_game(state: State) -> None:
    look_at((hole.board for hole in state.holes), daily=state.course.daily is not None)


def look_at(boards: Iterable[Board], *, daily: bool = False) -> None:
    """A person at a terminal is asked first, if it is a daily or a game that they have begun."""
    stocks = [cards_key(board.cards) for board in boards]
    with own_player(notify=_report_damage, store=OwnGames) as player:
        me = player.context
        at_stake = {cards for cards in stocks if me.journal.stocks.may_be_first(cards)}
        if at_stake and _is_attended():
            is_begun = any(brief.cards in at_stake for brief in me.store.unfinished())
            if (daily or is_begun) and own_profile().warn_first_go:
                _ask()
        for cards in stocks:
            note_look(me, cards)


def _ask() -> None:
    say = words()
    question = f"{say('first-go.why.watch')} {say('first-go.title')}"
    if not click.confirm(question, err=True):
        raise click.exceptions.Exit(1)


def _is_attended() -> bool:
    """A script is never kept waiting for an answer."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def _report_damage(trouble: GolfError) -> None:
    """Damage is told only once, so it must not pass in silence. Other trouble will come again."""
    if trouble.cause not in (StoreTrouble.RECORDS_UNAVAILABLE, StoreTrouble.RECORDS_TOO_NEW):
        report(trouble)
