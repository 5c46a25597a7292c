import json
from itertools import pairwise

from golf_art import instruments, sparks
from golf_art.effects import effects
from golf_core import Result

SENT = json.loads(json.dumps(effects()))


def test_a_page_gets_a_tune_for_every_run_and_result_on_instruments_that_it_is_told_of():
    assert len(SENT["runs"]) == 35
    assert set(SENT["results"]) == set(Result)
    tunes = [*SENT["tunes"].values(), *SENT["runs"], *SENT["results"].values()]
    assert {note[0] for tune in tunes for note in tune} == {*SENT["sound"]["struck"], "swish"}


def test_a_run_climbs_without_becoming_shrill():
    pitches = [tune[0][1] for tune in SENT["runs"]]
    assert all(low < high for low, high in pairwise(pitches))
    assert instruments.hertz(pitches[-1]) < 3400


def test_sparks_grow_up_to_the_largest():
    for small, large in pairwise(SENT["sparks"]["bursts"]):
        assert all(small[measure] < large[measure] for measure in ("stars", "width", "reach"))
    assert sparks.burst(17) == sparks.burst(sparks.LARGEST)
