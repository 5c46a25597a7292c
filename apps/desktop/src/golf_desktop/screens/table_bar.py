"""The bar above the table: the game's name, the figures and the buttons."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from functools import partial

from golf_art import palette
from golf_core import State, scorecard
from golf_desktop.broadcast import Broadcast
from golf_desktop.kit import theme
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Drawing, Hotspot, Label, Panel, Widget
from golf_desktop.parts.marks import signed
from golf_desktop.preferences import Preferences
from golf_desktop.routes import Routes
from golf_desktop.screens.live_button import live_button
from golf_play.commands import ShowScorecard, Watch

_HEIGHT = 50
_BUTTON = 40
_GAP = 4
_TOOLS = 6


@dataclass
class TableBar:
    stage: Stage
    routes: Routes
    preferences: Preferences
    broadcast: Broadcast
    restart: Callable[[], None]
    cards_left = Rect(0, 0, 0, 0)  # where that figure was last laid out

    def layout(self, state: State, first_go: bool, area: Rect) -> Generator[Widget, None, Rect]:
        """Gives the room that is left for the cards."""
        words, bar = self.stage.words, area.inset(10, 8).cut_top(_HEIGHT)[0]
        home, rest = bar.cut_left(_BUTTON, _GAP)
        if area.width < area.height:
            home, buttons = bar._replace(height=_BUTTON).cut_left(_BUTTON, _GAP)
            name, figures = bar.moved(0, _BUTTON + _GAP).cut_left(bar.width * 0.38, _GAP)
        else:
            buttons, rest = rest.cut_right(_TOOLS * (_BUTTON + _GAP) + 104, _GAP)
            name, figures = rest.middle(680, _HEIGHT).cut_left(min(rest.width, 680) * 0.38, _GAP)
        yield from _name(self.stage, state, first_go, name)
        if state.start.practice:
            yield _round(home, words("study.back"), "back", self.routes.back_to_review)
        else:
            yield _round(home, words("action.home"), "home", self.routes.home)
        yield from self._figures(state, figures)
        yield from self._buttons(state, buttons)
        return area.cut_top(figures.bottom + 4)[1]

    def _figures(self, state: State, rect: Rect) -> Iterator[Widget]:
        """In a round, they open the scorecard."""
        words, course, card = self.stage.words, state.course, scorecard(state)
        figures = {
            "scorecard.par": str(course.rule.par),
            "figure.cards-left": str(state.position.cards_left),
        }
        inside = rect.inset(6, 4)
        yield Panel(rect, radius=14)
        if course.hole_count > 1:
            hole = f"{len(state.holes)} / {course.hole_count}"
            total = f"{signed(card.strokes, '')} ({signed(card.to_par)})"
            figures = {"scorecard.hole": hole, **figures, "scorecard.total": total}
            arrow, inside = inside.cut_right(14)
            show = partial(self.routes.perform, ShowScorecard())
            yield Hotspot(rect, words("scorecard.title"), show, theme.LINE)
            yield Drawing(arrow, lambda canvas, at: canvas.icon("forward", at.centre, 16))
        cells = dict(zip(figures, inside.columns(len(figures)), strict=True))
        self.cards_left = cells["figure.cards-left"]
        for name, cell in cells.items():
            label, value = cell.cut_top(17)
            yield Label(label, words(name), 12, palette.MIST, align="centre")
            yield Label(value, figures[name], 19, bold=True, align="centre")

    def _buttons(self, state: State, rect: Rect) -> Iterator[Widget]:
        words, routes = self.stage.words, self.routes
        rect = rect.middle(rect.width, _BUTTON)
        live, rect = rect.cut_left(rect.width - _TOOLS * (_BUTTON + _GAP), _GAP)
        yield live_button(live, words, self.broadcast, routes.show_live)
        restart, review, new, sound, settings, help_ = rect.columns(_TOOLS, _GAP)
        button = _round(restart, words("action.restart"), "restart", self.restart)
        button.enabled = bool(state.hole.moves)
        yield button
        watch = partial(routes.perform, Watch(hole=len(state.sealed)))
        yield _round(review, words("study.so-far"), "review", watch)
        yield _round(
            new, words("action.new-game"), "plus", lambda: routes.show_single(state.course.rule)
        )
        icon = "sound-on" if self.preferences.settings.sound else "sound-off"
        yield _round(sound, words("settings.sound"), icon, self.preferences.toggle_sound)
        yield _round(settings, words("settings.title"), "settings", routes.show_settings)
        yield _round(help_, words("desktop.help"), "help", routes.show_help)


def _name(stage: Stage, state: State, first_go: bool, rect: Rect) -> Iterator[Widget]:
    words = stage.words
    course, details = state.course, [words(f"rule.{state.course.rule}")]
    title = stage.course_name(course)
    if first_go:
        details.append(words("score.first-go"))
    if state.start.practice:
        details.insert(0, words("score.practice"))
    upper, lower = rect.inset(8, 5).rows(2)
    yield Panel(rect, radius=14)
    yield Label(upper, title, 15, bold=True, align="centre")
    yield Label(lower, " · ".join(details), 12, palette.MIST, align="centre")


def _round(rect: Rect, label: str, icon: str, action: Callable[[], object]) -> Button:
    return Button(rect.middle(_BUTTON, _BUTTON), label, action, icon=icon, style="round")
