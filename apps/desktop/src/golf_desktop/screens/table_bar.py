"""The bar above the table: the game's name, the figures and the buttons."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass

from golf_art import palette
from golf_core import State, scorecard
from golf_desktop.broadcast import Broadcast
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Label, Panel, Widget
from golf_desktop.parts.scorecard import signed
from golf_desktop.preferences import Preferences
from golf_desktop.routes import Routes
from golf_desktop.screens.live_button import live_button
from golf_text import Words

_HEIGHT = 50
_BUTTON = 42
_GAP = 6


@dataclass
class TableBar:
    stage: Stage
    routes: Routes
    preferences: Preferences
    broadcast: Broadcast
    restart: Callable[[], None]

    def layout(self, state: State, area: Rect) -> Generator[Widget, None, Rect]:
        """Gives the room that is left for the cards."""
        words, bar = self.stage.words, area.inset(10, 8).cut_top(_HEIGHT)[0]
        home, rest = bar.cut_left(_BUTTON, _GAP)
        if area.width < area.height:
            home, buttons = bar._replace(height=_BUTTON).cut_left(_BUTTON, _GAP)
            name, figures = bar.moved(0, _BUTTON + _GAP).cut_left(bar.width * 0.38, _GAP)
        else:
            buttons, rest = rest.cut_right(4 * (_BUTTON + _GAP) + 140, _GAP)
            name, figures = rest.middle(680, _HEIGHT).cut_left(min(rest.width, 680) * 0.38, _GAP)
        yield from _name(state, words, name, on_air=self.broadcast.on_air)
        yield from _figures(state, words, figures)
        yield _round(home, words("action.home"), "home", self.routes.home)
        yield from self._buttons(state, buttons)
        return area.cut_top(figures.bottom + 4)[1]

    def _buttons(self, state: State, rect: Rect) -> Iterator[Widget]:
        words, routes = self.stage.words, self.routes
        rect = rect.middle(rect.width, _BUTTON)
        live, rect = rect.cut_left(rect.width - 4 * (_BUTTON + _GAP), _GAP)
        yield live_button(live, words, self.broadcast, routes.show_live, compact=False)
        restart, new, sound, help_ = rect.columns(4, _GAP)
        button = _round(restart, words("action.restart"), "restart", self.restart)
        button.enabled = bool(state.hole.moves)
        yield button
        yield _round(
            new, words("action.new-game"), "plus", lambda: routes.show_single(state.course.rule)
        )
        icon = "sound-on" if self.preferences.settings.sound else "sound-off"
        yield _round(sound, words("settings.sound"), icon, self.preferences.toggle_sound)
        yield _round(help_, words("desktop.help"), "help", routes.show_help)


def _name(state: State, words: Words, rect: Rect, *, on_air: bool) -> Iterator[Widget]:
    course, details = state.course, [words(f"rule.{state.course.rule}")]
    title = words.course(course)
    if on_air:  # A number would let a spectator look up the stock.
        title = words(f"mode.{course.mode}")
    elif course.hole_count > 1 or course.daily:
        details.append(words("course.deal", number=state.hole.deal))
    if state.start.practice:
        details.insert(0, words("score.practice"))
    upper, lower = rect.inset(8, 5).rows(2)
    yield Panel(rect, radius=14)
    yield Label(upper, title, 15, bold=True, align="centre")
    yield Label(lower, " · ".join(details), 12, palette.MIST, align="centre")


def _figures(state: State, words: Words, rect: Rect) -> Iterator[Widget]:
    course, card = state.course, scorecard(state)
    figures = {
        "scorecard.hole": f"{len(state.holes)} / {course.hole_count}",
        "scorecard.par": str(course.rule.par),
        "figure.cards-left": str(state.position.cards_left),
    }
    if course.hole_count > 1:
        figures["scorecard.total"] = f"{signed(card.strokes, '')} ({signed(card.to_par)})"
    yield Panel(rect, radius=14)
    for cell, name in zip(rect.inset(6, 4).columns(len(figures)), figures, strict=True):
        label, value = cell.cut_top(17)
        yield Label(label, words(name), 12, palette.MIST, align="centre")
        yield Label(value, figures[name], 19, bold=True, align="centre")


def _round(rect: Rect, label: str, icon: str, action: Callable[[], object]) -> Button:
    return Button(rect.middle(_BUTTON, _BUTTON), label, action, icon=icon, style="round")
