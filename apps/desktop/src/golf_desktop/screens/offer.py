"""A friend's game, or a records file, has been opened. Nothing here shows a card or a move."""

from collections.abc import Callable, Iterator
from functools import partial

from golf_art import palette
from golf_core import read_code
from golf_desktop.kit import theme
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Label, Panel, Widget
from golf_desktop.routes import Routes
from golf_play.inbox import Offer
from golf_play.wording import with_minus


class OfferScreen(Screen):
    overlay = True

    def __init__(self, stage: Stage, routes: Routes, offer: Offer) -> None:
        super().__init__(stage)
        self._routes, self._offer = routes, offer
        self.shared = read_code(offer.wish.code).state

    def layout(self, area: Rect) -> Iterator[Widget]:
        words, offer, routes = self.words, self._offer, self._routes
        others: list[tuple[str, str, Callable[[], object]]] = []
        if offer.again:
            others.append(("report.play-again", "restart", partial(routes.open, offer.again)))
        if offer.code:
            others.append(("action.watch-replay", "eye", partial(routes.watch, self.shared)))
        warns = bool(offer.code and offer.spoils)
        height = 282 + 56 * len(others) + 54 * warns
        body = yield from self.sheet(offer.name or words("desktop.shared"), 500, height)
        card, body = body.cut_top(124, 12)
        name, score, aids = card.inset(14, 12).rows(3)
        yield Panel(card, theme.WELL, 12)
        yield Label(name if offer.lines else score, offer.title, 16, align="centre")
        if offer.lines:
            yield Label(
                score, with_minus(offer.lines[0]), 21, palette.GOLD, bold=True, align="centre"
            )
            yield Label(aids, "".join(offer.lines[1:]), 14, palette.MIST, align="centre")
        if warns:
            note, body = body.cut_top(50, 4)
            yield Label(note, words("spoiler.replay"), 15, align="centre", wrap=True)
        play, body = body.cut_top(52, 8)
        yield Button(
            play, offer.label, partial(routes.open, offer.wish), icon="flag", style="primary"
        )
        for label, icon, action in others:
            row, body = body.cut_top(48, 8)
            yield Button(row, words(label), action, icon=icon)


class ImportScreen(Screen):
    overlay = True

    def __init__(self, stage: Stage, accept: Callable[[], object]) -> None:
        super().__init__(stage)
        self._accept = accept

    def layout(self, area: Rect) -> Iterator[Widget]:
        body = yield from self.sheet(self.words("records.title"), 500, 260)
        accept, note = body.cut_bottom(52, 8)
        yield Label(note, self.words("transfer.offer"), 16, wrap=True)
        yield Button(
            accept, self.words("transfer.import"), self._accept, icon="open", style="primary"
        )
