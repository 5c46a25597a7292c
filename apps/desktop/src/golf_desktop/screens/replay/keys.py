"""The review's keys, which are the browser's too."""

from collections.abc import Callable
from functools import partial

from pyglet.window import key

from golf_core import Move
from golf_desktop.table.keyboard import COLUMN_KEYS
from golf_play.replay import Lens, Study

_CHOICES = {symbol: Move.of_column(column) for symbol, column in COLUMN_KEYS.items()}
_CHOICES |= dict.fromkeys((key.SPACE, key.DOWN), Move.DRAW)
# Some systems hide letters from a game while Hangul input is on.
_TWINS = {key.PERIOD: key.N, key.COMMA: key.V, key.BACKSPACE: key.R, key.SLASH: key.T}


def key_action(
    symbol: int, study: Study, try_from_here: Callable[[], None]
) -> Callable[[], object] | None:
    symbol = _TWINS.get(symbol, symbol)
    if symbol == key.N:
        return study.go_on
    if symbol == key.ESCAPE and study.on_detour:
        return study.end_detour
    if study.retry:
        return partial(study.retry.choose, _CHOICES[symbol]) if symbol in _CHOICES else None
    playback = study.playback
    other = Lens.HINDSIGHT if study.lens is Lens.CADDIE else Lens.CADDIE
    actions: dict[int, Callable[[], object]] = {
        key.SPACE: playback.toggle,
        key.LEFT: partial(playback.step_by, -1),
        key.RIGHT: partial(playback.step_by, 1),
        key.HOME: partial(playback.seek, 0),
        key.END: partial(playback.seek, playback.last_step),
        key.PAGEUP: partial(study.open_hole, playback.index - 1),
        key.PAGEDOWN: partial(study.open_hole, playback.index + 1),
        key.V: partial(study.choose_lens, other),
        key.R: study.begin_retry,
        key.T: try_from_here,
    }
    return actions.get(symbol)
