"""Fuzz targets for puzzles: a link to a numbered one, and one that a records file brings."""

from contextlib import suppress

from fuzz_formats import Targets
from fuzz_stored import NOW, new_player
from msgspec.json import encode
from msgspec.structs import replace

from golf_core import GolfError
from golf_play import commands
from golf_play.journal.facts import Studied
from golf_play.puzzles import numbered_puzzle

LINKS = [b"https://golf.example/#/puzzle/7", "퍼즐 #/puzzle/999999999".encode("utf-16")]
NAME = "m00000000000"


def link(content: bytes) -> None:
    """Through Open, which tells a puzzle's link from a result or a records file."""
    new_player().ask(commands.Read(content), encode, str, encode)


def own_mistake(content: bytes) -> None:
    """One that can be posed can be answered."""
    player, text = new_player(), content.decode(errors="ignore")
    player.context.note(Studied(game="a", day=NOW.date(), puzzles={NAME: text}))
    encode([player.do(commands.ShowRange()), player.do(commands.Pose())])
    pose = commands.Pose(puzzle=NAME)
    encode(player.do(pose))
    encode(player.do(commands.Answer(pose)))
    for run in "1234567":
        with suppress(GolfError):
            encode(player.do(commands.Answer(pose, run)))


def puzzle_targets() -> Targets:
    mistakes = [encode(replace(numbered_puzzle(number), level=0)) for number in (1, 2, 3)]
    return {"puzzle-link": (link, LINKS), "puzzle": (own_mistake, mistakes)}
