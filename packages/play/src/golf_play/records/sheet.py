"""The Records sheet and its tabs."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Literal

from msgspec.structs import replace

from golf_core import GolfError, Result, Rule
from golf_play import commands
from golf_play.blocks import choice
from golf_play.caddie import spoken
from golf_play.commands import RecordsTab
from golf_play.context import Context
from golf_play.jobs import Meanwhile
from golf_play.rating import rate, unrated
from golf_play.records.calendar import calendar
from golf_play.records.past_games import past_games
from golf_play.records.progress import progress
from golf_play.sittings.mistakes import study, unstudied
from golf_play.sittings.overview import where_strokes_go
from golf_play.views import (
    Action,
    Bar,
    Block,
    Choice,
    Figure,
    Figures,
    Go,
    Graph,
    Headline,
    Marked,
    Note,
    Pending,
    Sheet,
    Spread,
)
from golf_play.wording import dotted, numeral

_TONES: dict[Result, Literal["clear", "under", "par", "over"]] = {
    Result.HOLE_IN_ONE: "clear",
    Result.ALBATROSS: "under",
    Result.EAGLE: "under",
    Result.BIRDIE: "under",
    Result.PAR: "par",
}


async def show_records(me: Context, command: commands.ShowRecords) -> Sheet:
    """The handicap grows as the caddie rates the first goes that it lacks."""
    lacking = dict.fromkeys([*unrated(me.journal), *unstudied(me.journal)])
    waiting = list(lacking) if command.tab == "progress" else []
    with suppress(GolfError):
        for done, first_go in enumerate(waiting):
            pending = Pending(me.words("caddie.working"), done / len(waiting))
            await Meanwhile(partial(_sheet, me, command, pending))
            await rate(me, [first_go])
            await study(me, [first_go])
    return _sheet(me, command)


def _sheet(me: Context, command: commands.ShowRecords, *pending: Pending) -> Sheet:
    words = me.words
    labels = {tab: words(title) for tab, (title, _) in _TABS.items()}
    tabs = choice(labels, command.tab, lambda tab: commands.ShowRecords(tab, command.rule))
    export = Action(words("transfer.export"), commands.ExportRecords(), "save")
    actions = export, Action(words("transfer.import"), Go("records-file"), "open")
    blocks = tabs, *_TABS[command.tab][1](me, command), *pending
    return Sheet("records", words("records.title"), blocks, actions, command)


def _scores(me: Context, command: commands.ShowRecords) -> list[Block]:
    words, found = me.words, progress(me.journal, me.today)
    record, figures = found.records.rules[command.rule], found.rules[command.rule]
    share = f"{record.cleared / record.played:.0%}" if record.played else ""
    tiles = (
        Figure(words("records.best"), numeral(record.best)),
        Figure(words("records.best-round"), numeral(record.best_round)),
        Figure(words("progress.average"), numeral(figures.average)),
        Figure(words("figure.longest-run"), numeral(figures.longest_run or None)),
        Figure(words("records.played"), str(record.played)),
        Figure(words("records.cleared"), str(record.cleared), share),
    )
    bars = (
        Bar(words(f"result.{each}"), record.results[each], _TONES.get(each, "over"))
        for each in Result
    )
    title = dotted(words("records.spread"), words("score.par", count=command.rule.par))
    where = Note(words("transfer.about"), "muted")
    return [_rules(me, command), Figures(tiles), Spread(title, tuple(bars)), where]


def _progress(me: Context, command: commands.ShowRecords) -> list[Block]:
    words, found = me.words, progress(me.journal, me.today)
    handicap, figures = found.handicap, found.rules[command.rule]
    first, to_par = figures.first_goes, tuple(each - figures.par for each in figures.recent)
    tiles = (
        Figure(words("records.played"), str(first.played)),
        Figure(words("records.cleared"), str(first.cleared)),
        Figure(words("records.best"), numeral(first.best)),
        Figure(words("progress.average"), numeral(first.average)),
    )
    return [
        Headline(
            words("caddie.handicap.title"), spoken(words, *handicap.says), Marked(handicap.value)
        ),
        *where_strokes_go(me, command.rule),
        _rules(me, command),
        Graph(words("progress.recent"), to_par)
        if to_par
        else Note(words("records.empty"), "muted"),
        Figures(tiles, words("leaderboard.first")),
    ]


def _rules(me: Context, command: commands.ShowRecords) -> Choice:
    names = {rule: me.words(f"rule.{rule}") for rule in Rule}
    return choice(names, command.rule, lambda rule: replace(command, rule=rule))


_TABS: dict[RecordsTab, tuple[str, Callable[[Context, commands.ShowRecords], list[Block]]]] = {
    "scores": ("records.scores", _scores),
    "progress": ("progress.title", _progress),
    "calendar": ("records.attendance", calendar),
    "games": ("records.past-games", past_games),
}
