"""The broadcast's panel: the link and its QR code, who is watching, and how far it reaches."""

from collections.abc import Iterator

import segno
from PIL import Image

from golf_art import palette
from golf_desktop.broadcast import Broadcast
from golf_desktop.kit import theme
from golf_desktop.kit.canvas import Canvas
from golf_desktop.kit.field import TextField
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import RADIUS, Button, Drawing, Label, Panel, Widget, choice
from golf_desktop.preferences import Preferences
from golf_desktop.screens.live_button import status_text
from golf_live import MAX_NICKNAME, Publisher, Reach, reach_of

_PLACES = {False: "computer", True: "network"}
_QR_SIZE = 220


class LiveScreen(Screen):
    overlay = True

    def __init__(self, stage: Stage, preferences: Preferences, broadcast: Broadcast) -> None:
        super().__init__(stage)
        self._live = broadcast
        self._asking = False  # whether the player is sure about a new link
        self._nickname = TextField(
            stage.words("live.nickname"), self._rename, preferences.settings.nickname, MAX_NICKNAME
        )

    def on_leave(self) -> None:
        self._rename()

    def first_focus(self, widgets: list[Widget]) -> Widget | None:
        """Enter goes live, and then copies the link."""
        return next((w for w in widgets if isinstance(w, Button) and w.style != "round"), None)

    def layout(self, area: Rect) -> Iterator[Widget]:
        self._asking = self._asking and self._live.on_air
        if self._asking:
            yield from self._new_link_question()
        elif self._live.publisher:
            yield from self._on_air(self._live.publisher)
        else:
            yield from self._question()

    def _question(self) -> Iterator[Widget]:
        words = self.words
        body = yield from self.sheet(words("live.go"), 540, 410)
        if self._live.starting:
            yield Label(body, words("live.connecting"), 18, align="centre")
            return
        about, body = body.cut_top(50, 6)
        nickname, body = body.cut_bottom(46, 14)
        yield Label(about, words("live.about"), 15, palette.MIST, wrap=True)
        if self._live.needs_choice:
            question, body = body.cut_top(28, 8)
            yield Label(question, words("live.where"), 17, bold=True)
            for row, home_network in zip(body.rows(2, 8), _PLACES, strict=True):
                yield self._place_button(row, home_network)
        else:
            button = body.middle(body.width, 52)
            yield Button(button, words("live.go"), self._start, icon="live", style="primary")
        yield self._nickname.at(nickname)

    def _new_link_question(self) -> Iterator[Widget]:
        words = self.words
        body = yield from self.sheet(words("live.new-link"), 480, 300)
        buttons, about = body.cut_bottom(100, 8)
        keep, change = buttons.rows(2, 8)
        yield Label(about, words("live.new-link-about"), 16, wrap=True)
        yield Button(keep, words("live.keep-link"), lambda: self._ask(False), style="primary")
        yield Button(change, words("live.change-link"), self._change_link, icon="link")

    def _ask(self, asking: bool) -> None:
        self._asking, self.focused = asking, None

    def _change_link(self) -> None:
        self._live.renew_link()
        self._ask(False)

    def _place_button(self, rect: Rect, home_network: bool) -> Button:
        place = _PLACES[home_network]
        return Button(
            rect,
            self.words(f"live.{place}"),
            lambda: self._start(home_network),
            icon="home" if home_network else "eye",
            detail=self.words(f"live.{place}-about"),
        )

    def _on_air(self, publisher: Publisher) -> Iterator[Widget]:
        words, asks = self.words, self._live.needs_choice
        has_code = reach_of(publisher.link) is not Reach.COMPUTER  # no phone could open that
        height = (416 + 194 * has_code if self.portrait else 390 + 60 * has_code) + 70 * asks
        body = yield from self.sheet(words("live.go"), 720, height)
        buttons, body = body.cut_bottom(46, 12)
        places, body = body.cut_bottom(70 * asks)
        link, body = body.cut_bottom(56, 12)
        if has_code:
            code, body = body.cut_top(184, 10) if self.portrait else body.cut_left(_QR_SIZE, 22)
            yield Drawing(code, lambda canvas, rect: _draw_qr_code(canvas, rect, publisher.link))
        yield from self._standing(body, publisher)
        yield from self._link(link, publisher.link)
        if asks:
            question, places = places.inset(0, 2).cut_top(26)
            yield Label(question, words("live.where"), 14, palette.MIST, bold=True)
            options = {home: words(f"live.{place}") for home, place in _PLACES.items()}
            yield from choice(places, options, self._live.home_network, self._move)
        renew, stop = buttons.columns(2, 8)
        yield Button(renew, words("live.new-link"), lambda: self._ask(True), icon="link")
        yield Button(stop, words("live.stop"), self._stop, icon="close")

    def _standing(self, rect: Rect, publisher: Publisher) -> Iterator[Widget]:
        words = self.words
        head, rect = rect.cut_top(34, 6)
        nickname, notes = rect.cut_bottom(44, 4)
        yield Label(head, status_text(words, self._live), 20, palette.GOLD, bold=True)
        yield Label(head, words("live.watching", count=publisher.watching), 17, align="right")
        if publisher.trouble:
            yield Label(notes, self.stage.say(publisher.trouble), 14, palette.CORAL, wrap=True)
        else:
            reach = " ".join(self._live.reach_notes(publisher.link))
            yield Label(notes, reach or words("live.about"), 14, palette.MIST, wrap=True)
        yield self._nickname.at(nickname)

    def _link(self, rect: Rect, link: str) -> Iterator[Widget]:
        copy, well = rect.cut_right(104, 8)
        address, slash, token = link.rpartition("/")
        yield Panel(well, theme.WELL, RADIUS)
        for row, text in zip(well.inset(12, 7).rows(2), (address + slash, token), strict=True):
            yield Label(row, text, 14)
        label = self.words("action.copy")
        yield Button(copy, label, lambda: self._copy(link), icon="copy", style="primary")

    def _copy(self, link: str) -> None:
        self.stage.host.copy(link)
        self.stage.notify(self.words("action.copied"))

    def _start(self, home_network: bool = False) -> None:
        self._rename()
        self._live.start(home_network=home_network)

    def _move(self, home_network: bool) -> None:
        if home_network != self._live.home_network:
            self._start(home_network)

    def _stop(self) -> None:
        self._live.end()
        self.stage.notify(self.words("live.ended"))
        self.stage.back()

    def _rename(self) -> None:
        self._live.rename(self._nickname.text.strip())


def _draw_qr_code(canvas: Canvas, rect: Rect, link: str) -> None:
    canvas.picture(qr_code, link, canvas.pixels(min(rect.width, rect.height)), at=rect.centre)


def qr_code(link: str, size: int) -> Image.Image:
    """Each square is a whole number of pixels, so that a camera reads it."""
    rows = list(segno.make_qr(link).matrix_iter(border=2))
    squares = bytes(0 if dark else 255 for row in rows for dark in row)
    code = Image.frombytes("L", (len(rows), len(rows)), squares)
    side = max(1, size // len(rows)) * len(rows)
    picture = Image.new("RGBA", (size, size), palette.WHITE)
    picture.paste(code.resize((side, side), Image.Resampling.NEAREST), ((size - side) // 2,) * 2)
    return picture
