"""Writes the README's pictures to docs/screenshots, from the real window on a virtual screen.

Run: python scripts/screenshots.py
"""

import os
import sys
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from golf_core import Course
from golf_solver import solve
from golf_text import Language

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))
from support.display import Display  # noqa: E402
from support.games import finish_hole  # noqa: E402
from support.window import Player  # noqa: E402

SIZE = 1000, 650
DAY = date(2026, 5, 5)
# How many moves of each hole's best line are played before a careless finish, for a mixed card.
GOOD_MOVES = (13, 5, 14, 21, 0, 15, 29, 0, 16)


def play_well(game, count):
    for move in solve(game.state.position).moves[:count]:
        game.move(move)


def start(player):
    player.settle()


def table(player):
    """In the middle of a run, with the sparks in the air."""
    player.app.begin(Course.of_deal(338))
    game = player.app.game
    for move in solve(game.state.position).moves:
        player.settle()
        game.move(move)
        if game.state.hole.run == 7:
            break
    player.window.refresh()
    player.window.render(0.42)


def scorecard(player):
    player.app.begin(Course.of_round(7))
    game = player.app.game
    for count in GOOD_MOVES:
        play_well(game, count)
        if not finish_hole(game).state.finished:
            game.next_hole()
    player.settle()


def review(player):
    player.app.begin(Course.of_round(7).hole(4))
    player.app.watch(finish_hole(player.app.game).state)
    player.settle()
    player.press(player.app.words("playback.next-costly"))
    player.settle()


def main():
    folder = ROOT / "docs" / "screenshots"
    folder.mkdir(parents=True, exist_ok=True)
    with Display() as display, TemporaryDirectory() as homes:
        os.environ["DISPLAY"] = display.name
        for language in Language:
            os.environ["GOLF_HOME"] = str(Path(homes, language))
            player = Player(display, language, lambda: DAY)
            player.resize(*SIZE)
            for scene in (start, table, scorecard, review):
                scene(player)
                path = folder / f"{scene.__name__}-{language}.webp"
                player.screenshot().save(path, quality=88, method=6)
                print(path.relative_to(ROOT))
            player.close()


if __name__ == "__main__":
    main()
