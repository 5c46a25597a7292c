"""Works a tune out, sample by sample."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from golf_desktop.tunes import BELL, KNOCK, MARIMBA, SWISH, Instrument, Note, Tune

RATE = 44_100

Samples: TypeAlias = NDArray[np.float64]

_MIDDLE_C = 261.63
# How long each rings, and its overtones: multiples of the pitch, with their strengths.
_STRUCK: dict[Instrument, tuple[float, dict[float, float]]] = {
    MARIMBA: (0.55, {1: 1, 2: 0.12, 4: 0.22, 9.2: 0.04}),
    BELL: (1.3, {1: 0.8, 2: 0.3, 3: 0.1, 4.2: 0.05}),
    KNOCK: (0.12, {1: 1, 2.3: 0.45, 3.9: 0.15}),
}


def pcm(tune: Tune) -> bytes:
    """One channel of 16-bit samples."""
    waves = [note.loudness * _wave(note) for note in tune]
    starts = [int(note.start * RATE) for note in tune]
    mix = np.zeros(max(start + len(wave) for start, wave in zip(starts, waves, strict=True)))
    for start, wave in zip(starts, waves, strict=True):
        mix[start : start + len(wave)] += wave
    # A soft limit, with room left for the sounds that overlap in a fast run.
    return (np.tanh(0.5 * mix) * 0.8 * 32767).astype("<i2").tobytes()


def _wave(note: Note) -> Samples:
    hertz = _MIDDLE_C * 2 ** (note.pitch / 12)
    return _swish(hertz) if note.instrument is SWISH else _struck(hertz, *_STRUCK[note.instrument])


def _struck(hertz: float, seconds: float, overtones: dict[float, float]) -> Samples:
    """As in wood and metal, the high overtones die first."""
    time = np.arange(int(seconds * RATE)) / RATE
    wave = np.zeros_like(time)
    for multiple, strength in overtones.items():
        if hertz * multiple < RATE / 2:
            fading = np.exp(-6 * multiple**0.7 * time / seconds)
            wave += strength * fading * np.sin(2 * np.pi * hertz * multiple * time)
    # An abrupt start or end would click.
    return wave * np.interp(time, (0, 0.003, 0.9 * seconds, seconds), (0, 1, 1, 0))


def _swish(hertz: float) -> Samples:
    """Card sliding over card: noise in a band round the pitch."""
    count = int(0.11 * RATE)
    spectrum = np.fft.rfft(np.random.default_rng(round(hertz)).normal(size=count))
    octaves_away = np.log2((np.fft.rfftfreq(count, 1 / RATE) + 1) / hertz)
    noise = np.fft.irfft(spectrum * np.exp(-(octaves_away**2)), count)
    swell = np.interp(np.linspace(0, 1, count), (0, 0.25, 1), (0, 1, 0)) ** 2
    return np.asarray(swell * noise / np.abs(noise).max())
