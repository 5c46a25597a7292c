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

from golf_desktop.tunes import BELL, KNOCK, MARIMBA, SWISH, Note, Tune

RATE = 22_050

_Wave: TypeAlias = list[complex]

_MIDDLE_C = 261.63
# How many seconds each rings, and its overtones: multiples of the pitch, with their strengths.
_STRUCK = {
    MARIMBA: (0.55, ((1.0, 1.0), (4.0, 0.25), (9.2, 0.05))),
    BELL: (1.1, ((1.0, 0.8), (2.0, 0.3), (4.2, 0.08))),
    KNOCK: (0.12, ((1.0, 1.0), (2.3, 0.45), (3.9, 0.15))),
}
_DIES_BY = -6  # e to this power is too faint for the cut to be heard
_ATTACK = RATE // 400  # samples; an abrupt start would click
_LOUDEST = 0.4 * 2**15  # leaves room for the sounds that overlap in a fast run


def pcm(tune: Tune) -> bytes:
    """One channel of 16-bit samples."""
    mix: _Wave = []
    for note in tune:
        hertz = _MIDDLE_C * 2 ** (note.pitch / 12)
        wave = _swish(note, hertz) if note.instrument is SWISH else _struck(note, hertz)
        _mix_in(mix, wave, round(note.start * RATE))
    heard = [sample.imag for sample in mix]
    gain = _LOUDEST / max(1, max(heard) / 1.5, -min(heard) / 1.5)
    return array("h", [int(gain * sample) for sample in heard]).tobytes()


def _mix_in(mix: _Wave, wave: _Wave, start: int) -> None:
    end = start + len(wave)
    mix += repeat(0j, end - len(mix))
    mix[start:end] = map(add, mix[start:end], wave)


def _struck(note: Note, hertz: float) -> _Wave:
    """As in wood and metal, the high overtones die first."""
    seconds, overtones = _STRUCK[note.instrument]
    wave: _Wave = []
    for multiple, strength in overtones:
        if hertz * multiple < RATE / 2:
            tone = _tone(hertz * multiple, seconds / multiple, strength * note.loudness)
            _mix_in(wave, list(tone), 0)
    wave[:_ATTACK] = (sample * i / _ATTACK for i, sample in enumerate(wave[:_ATTACK]))
    return wave


def _tone(hertz: float, seconds: float, strength: float) -> Iterable[complex]:
    count = round(seconds * RATE)
    step = exp(complex(_DIES_BY / count, tau * hertz / RATE))
    return accumulate(repeat(step, count), mul, initial=complex(strength))


def _swish(note: Note, hertz: float) -> _Wave:
    """Card sliding over card: noise through a filter that rings a little at the pitch."""
    count, chance = RATE // 10, Random(note.pitch)
    step = exp(complex(-0.35, tau * hertz / RATE))
    swell = (sin(pi * (i / count) ** 0.6) ** 2 for i in range(count))
    noise = (complex((chance.random() - 0.5) * note.loudness * level) for level in swell)
    return list(accumulate(noise, lambda ringing, push: ringing * step + push))
