"""Works a tune out, sample by sample.

A wave is a list of complex numbers, of which the imaginary part is heard. A dying tone is then one
multiplication per sample, which `itertools` does fast enough to make a note as it is played.
"""

from array import array
from cmath import exp
from collections.abc import Iterable
from itertools import accumulate, repeat
from math import pi, sin, tau
from operator import add, mul
from random import Random
from typing import TypeAlias

from golf_art import instruments
from golf_art.instruments import ATTACK, DIES_BY, LEVEL, MOST, RATE, STRUCK, SWISH
from golf_art.tunes import Note, Tune

__all__ = ["RATE", "pcm"]

_Wave: TypeAlias = list[complex]

_ATTACK = round(ATTACK * RATE)  # samples


def pcm(tune: Tune) -> bytes:
    """One channel of 16-bit samples."""
    mix: _Wave = []
    for note in tune:
        hertz = instruments.hertz(note.pitch)
        wave = _swish(note, hertz) if note.instrument is SWISH else _struck(note, hertz)
        _mix_in(mix, wave, round(note.start * RATE))
    heard = [sample.imag for sample in mix]
    gain = LEVEL * 2**15 / max(1, max(heard) / MOST, -min(heard) / MOST)
    return array("h", [int(gain * sample) for sample in heard]).tobytes()


def _mix_in(mix: _Wave, wave: _Wave, start: int) -> None:
    end = start + len(wave)
    mix += repeat(0j, end - len(mix))
    mix[start:end] = map(add, mix[start:end], wave)


def _struck(note: Note, hertz: float) -> _Wave:
    """As in wood and metal, the high overtones die first."""
    seconds, overtones = STRUCK[note.instrument]
    wave: _Wave = []
    for multiple, strength in overtones:
        if hertz * multiple < RATE / 2:
            tone = _tone(hertz * multiple, seconds / multiple, strength * note.loudness)
            _mix_in(wave, list(tone), 0)
    wave[:_ATTACK] = (sample * i / _ATTACK for i, sample in enumerate(wave[:_ATTACK]))
    return wave


def _tone(hertz: float, seconds: float, strength: float) -> Iterable[complex]:
    count = round(seconds * RATE)
    step = exp(complex(-DIES_BY / count, tau * hertz / RATE))
    return accumulate(repeat(step, count), mul, initial=complex(strength))


def _swish(note: Note, hertz: float) -> _Wave:
    """Card sliding over card: noise through a filter that rings a little at the pitch."""
    count, chance = round(instruments.SWISH_SECONDS * RATE), Random(note.pitch)
    step = exp(complex(-instruments.SWISH_DAMPING, tau * hertz / RATE))
    swell = (sin(pi * (i / count) ** instruments.SWISH_SWELL) ** 2 for i in range(count))
    noise = (complex((chance.random() - 0.5) * note.loudness * level) for level in swell)
    return list(accumulate(noise, lambda ringing, push: ringing * step + push))
