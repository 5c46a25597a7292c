import json

import pytest

from golf_core import MAX_BYTES, BadInput, read_game, read_replay, replay_file, scorecard
from support.games import game_of
from support.reference import SAMPLES

GAME = game_of(1, "d4d53uh")
FILE = replay_file(GAME.events).decode()
LINES = FILE.splitlines(keepends=True)


@pytest.mark.parametrize(
    "content",
    [
        FILE.replace("\n", "\r\n").encode("utf-8-sig"),
        FILE.encode("utf-16"),
        FILE.rstrip(),
        "\n" + FILE.replace("\n", "  \n\n"),
        "\n".join(json.dumps(json.loads(line), sort_keys=True) for line in LINES),
        f"My game\n```json\n{FILE}```\nBye",
    ],
    ids=[
        "notepad",
        "powershell",
        "no last newline",
        "blank lines",
        "rewritten by a script",
        "fenced",
    ],
)
def test_a_resaved_file_reads_the_same(content):
    assert read_game(content).events == GAME.events


def test_a_file_cut_anywhere_is_refused():
    for length in range(len(FILE.rstrip())):
        with pytest.raises(BadInput):
            read_replay(FILE[:length])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("".join(LINES[:-1]), "line 8: the file should hold 8 events but holds 7"),
        (FILE[:-5], "line 9: the event is cut short"),
        ("".join(LINES[:3] + LINES[4:]), "line 4: expected event 2, but found event 3"),
        (FILE.replace('"card":"7S"', '"card":"4H"'), "line 4: 4H does not go on 8H"),
        (FILE.replace('"card":"7S"', '"card":"7S","strokes":-9'), "line 4: .*unknown field"),
        (FILE.replace('"8H","2C"', '"2C","8H"'), "line 2: the cards are not those of the deal"),
        (FILE.replace('"hint"', '"redo"'), "line 1: the events do not match"),
        (FILE.replace('"version":1', '"version":2'), "line 1: it has format version 2"),
        (FILE.replace('"events":8', '"events":100001'), "at most 100,000 events"),
        (LINES[0] + "{}\n" * 100_001, "at most 100,000 events"),
        (LINES[0] + '{"a":' * 100_000, "line 2: the event is cut short or damaged"),
        ('{"name": "something else"}', "line 1: this is not a Golf Solitaire replay"),
        (FILE + " " * MAX_BYTES, "larger than the limit of 16 MB"),
    ],
    ids=lambda value: value[:40],
)
def test_a_damaged_file_is_refused_with_the_place_and_the_cause(content, message):
    with pytest.raises(BadInput, match=message):
        read_game(content)


def test_the_frozen_version_1_file_opens_whole():
    content = (SAMPLES / "replay-v1.golf").read_bytes()
    game = read_replay(content)
    card = scorecard(game.state)
    assert (card.strokes, card.to_par, card.undos, card.hints) == (37, -8, 4, 4)
    assert replay_file(game.events) == content
