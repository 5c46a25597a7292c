"""The one renderer: each kind of block in `golf_play.views`, as strips of widgets."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from golf_desktop.blocks import buttons, calendar, charts, rows, scorecard, writing
from golf_desktop.blocks.page import Page
from golf_desktop.kit.scroller import Strip
from golf_play import views

__all__ = ["Page", "strips_of"]

DRAWERS: dict[type, Callable[[Any, Page], Iterator[Strip]]] = {
    views.Headline: writing.headline,
    views.Figures: writing.figures,
    views.Badges: writing.badges,
    views.Note: writing.note,
    views.Pending: writing.pending,
    views.Rows: rows.rows,
    views.Actions: buttons.actions,
    views.Choice: buttons.tabs,
    views.Field: buttons.field,
    views.Scorecard: scorecard.scorecard,
    views.Spread: charts.spread,
    views.Graph: charts.graph,
    views.Calendar: calendar.calendar,
}


def strips_of(blocks: Iterable[views.Block], page: Page) -> list[Strip]:
    return [strip for block in blocks for strip in DRAWERS[type(block)](block, page)]
