from array import array
from cmath import exp
from itertools import pairwise
from math import tau

import arcade  # noqa: F401  Imported first, it stops pyglet from needing a display.
import pytest

from golf_art import tunes
from golf_core import Result
from golf_desktop import sounds
from golf_desktop.sounds import Sounds
from golf_desktop.synthesiser import RATE, pcm

LONGEST_RUN = 35
TUNES = [
    *(tunes.DRAW, tunes.DEAL, tunes.UNDO, tunes.REFUSAL, tunes.HINT),
    *map(tunes.run_note, (1, LONGEST_RUN)),
    *map(tunes.result_tune, Result),
]


def loudest_pitch(tune):
    """In semitones above the A of 220 Hz, measured on the samples."""
    samples = array("h", pcm(tune))[:2000]

    def strength(pitch):
        turn = -1j * tau * 220 * 2 ** (pitch / 12) / RATE
        return abs(sum(sample * exp(turn * i) for i, sample in enumerate(samples)))

    return max(range(56), key=strength)


@pytest.fixture
def playing():
    """The real players that this test has started."""
    sounds._playing.clear()
    yield sounds._playing
    while sounds._playing:
        sounds._playing.pop().delete()


def test_each_card_of_a_run_sounds_higher_than_the_last():
    pitches = [loudest_pitch(tunes.run_note(run)) for run in range(1, LONGEST_RUN + 1)]
    assert all(low < high for low, high in pairwise(pitches))


@pytest.mark.parametrize("tune", TUNES)
def test_every_sound_is_audible_and_neither_clips_nor_clicks(tune):
    samples = array("h", pcm(tune))
    assert 2_000 < max(map(abs, samples)) < 24_000
    assert abs(samples[0]) < 100 and abs(samples[-1]) < 100


def test_a_hole_in_one_has_the_longest_tune():
    assert max(Result, key=lambda result: len(pcm(tunes.result_tune(result)))) is Result.HOLE_IN_ONE


def test_a_sound_plays_at_the_chosen_volume(playing):
    Sounds(volume=0.5).play(run=3)
    assert [(player.playing, player.volume) for player in playing] == [(True, 0.25)]


def test_nothing_plays_when_muted_or_turned_right_down(playing):
    Sounds(muted=True).draw()
    Sounds(volume=0).undo()
    assert not playing
