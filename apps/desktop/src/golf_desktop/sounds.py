"""Plays the game's sounds. Each is synthesised when first heard, so start-up pays for none."""

import io
import logging
import wave
from functools import cache

from pyglet import media

from golf_art import instruments, tunes
from golf_core import Result
from golf_desktop import synthesiser

_log = logging.getLogger(__name__)


class Sounds:
    """`volume` runs from 0 to 1. With no audio device, pyglet plays to a silent one."""

    def __init__(self, volume: float = 1, muted: bool = False) -> None:
        self.volume = volume
        self.muted = muted

    def play(self, run: int) -> None:
        """A card is played, the `run`th in a row."""
        self._sound(tunes.run_note(run))

    def draw(self) -> None:
        self._sound(tunes.DRAW)

    def deal(self) -> None:
        self._sound(tunes.DEAL)

    def undo(self) -> None:
        self._sound(tunes.UNDO)

    def refuse(self) -> None:
        self._sound(tunes.REFUSAL)

    def hint(self) -> None:
        self._sound(tunes.HINT)

    def result(self, result: Result) -> None:
        self._sound(tunes.result_tune(result))

    def _sound(self, tune: tunes.Tune) -> None:
        if self.muted or self.volume == 0:
            return
        try:
            _start(_source(tune), self.volume**instruments.VOLUME_POWER)
        except Exception:
            # Each driver fails in its own way when headphones are pulled out.
            _log.debug("A sound could not be played", exc_info=True)


@cache
def _source(tune: tunes.Tune) -> media.Source:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(2)
        writer.setframerate(synthesiser.RATE)
        writer.writeframes(synthesiser.pcm(tune))
    file.seek(0)
    return media.load("tune.wav", file=file, streaming=False)


# A player that nothing refers to is collected in mid-note.
_playing: set[media.Player] = set()


def _start(source: media.Source, gain: float) -> None:
    player = media.Player()

    def finish() -> None:
        _playing.discard(player)
        player.delete()

    player.push_handlers(on_player_eos=finish)
    player.volume = gain
    player.queue(source)
    player.play()
    _playing.add(player)
