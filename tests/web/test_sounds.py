"""The page and the window make the same sounds from the art's numbers."""

import json
import subprocess
from array import array
from pathlib import Path

import pytest

import golf_web
from golf_art import tunes
from golf_art.effects import effects
from golf_core import Result
from golf_desktop.synthesiser import RATE, pcm

SYNTHESISER = Path(golf_web.__file__).parent / "pages" / "table" / "synthesiser.js"
PLAY = f"""
import {{ readFileSync }} from "node:fs";
import {{ samplesOf }} from "{SYNTHESISER.as_uri()}";
let seed = 1;
Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const {{ sound, tunes, runs, results }} = JSON.parse(readFileSync(0));
const all = {{ ...tunes, ...results, first: runs[0], last: runs.at(-1) }};
const pcm = (tune) => Array.from(samplesOf(tune, sound), (sample) => Math.trunc(sample * 2 ** 15));
console.log(JSON.stringify(Object.entries(all).map(([name, tune]) => [name, pcm(tune)])));
"""
# A swish is noise, which each front end makes in its own way.
AFTER_THE_SWISH = RATE // 9


@pytest.fixture(scope="module")
def in_the_page():
    node = ["node", "--input-type=module", "--eval", PLAY]
    return dict(json.loads(subprocess.check_output(node, input=json.dumps(effects()), text=True)))


@pytest.mark.parametrize(("name", "run"), [("first", 1), ("last", 35)])
def test_a_runs_note_has_the_same_samples_in_both(in_the_page, name, run):
    pairs = list(zip(in_the_page[name], array("h", pcm(tunes.run_note(run))), strict=True))
    assert max(abs(page - window) for page, window in pairs[AFTER_THE_SWISH:]) < 20  # of 32,768


def loudness(samples):
    """In each tenth of a second."""
    step = RATE // 10
    return [
        sum(map(abs, samples[at : at + step])) / step for at in range(0, len(samples) - 9, step)
    ]


def test_every_tune_swells_and_fades_alike_in_both(in_the_page):
    named = {name: getattr(tunes, name.upper()) for name in effects()["tunes"]}
    named |= {result.value: tunes.result_tune(result) for result in Result}
    for name, tune in named.items():
        wanted = pytest.approx(loudness(array("h", pcm(tune))), rel=0.25, abs=50)
        assert loudness(in_the_page[name]) == wanted, name
