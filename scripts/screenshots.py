"""Writes the README's pictures to docs/screenshots, from the real window and from Chromium.

Run: python scripts/screenshots.py
"""

import os
import sys
from datetime import date
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from golf_core import Course, Game, share_code, signed_code
from golf_core.formats.signature import Signature
from golf_play.commands import Watch
from golf_play.friends.messages import new_id
from golf_solver import daily_course, solve
from golf_text import Language

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))
from support.browser import TALL_PHONE, expect_table, launch, settle  # noqa: E402
from support.display import Display  # noqa: E402
from support.games import finish_hole, game_of  # noqa: E402
from support.servers import Server  # noqa: E402
from support.window import Player  # noqa: E402

SIZE = 1000, 650
TAUGHT = """localStorage.setItem("golf.settings", '{"v": 1, "taught": true}')"""
DAY = date(2026, 12, 25)
# How many moves of each hole's best line are played before a careless finish, for a mixed card.
GOOD_MOVES = (13, 5, 14, 21, 0, 15, 29, 0, 16)
NICKNAMES = {"Birdie": (99,), "버디왕": (30,), "Bunker": (8,), "Mulligan": (16, "du")}


def play_well(game, count):
    for move in solve(game.state.position).moves[:count]:
        game.move(move)


def table(player):
    """In the middle of a run, with the sparks in the air and a friend's score to beat."""
    course = Course.of_deal(338)
    player.app.open_shared(message("Bunker", course, 30))
    player.app.begin(course)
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
    player.let_the_caddie_think()


def review(player):
    player.app.begin(Course.of_round(7).hole(4))
    finish_hole(player.app.game)
    player.app.perform(Watch())
    player.settle()
    player.let_the_caddie_think()
    player.settle()


def message(nickname, course, good_moves, help_taken=""):
    game = game_of(course, help_taken)
    play_well(game, good_moves)
    signature = Signature(new_id(Random(nickname)), first_go=not help_taken)
    return signed_code(share_code(finish_hole(game).state), nickname, signature)


def leaderboard(player):
    daily = daily_course(DAY)
    player.app.begin(daily)
    play_well(player.app.game, 24)
    finish_hole(player.app.game)
    player.settle()
    player.app.open_shared(" ".join(message(name, daily, *how) for name, how in NICKNAMES.items()))
    player.app.screen.on_show()  # The caddie joins the board.
    player.let_the_caddie_think()
    player.app.notices.texts.clear()
    player.settle()


def phone(language):
    """The table and the daily's result, side by side."""
    game = Game.start(daily_course(DAY))
    with Server() as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(**TALL_PHONE, locale=language)
        page.clock.set_fixed_time(f"{DAY}T12:00Z")
        page.add_init_script(TAUGHT)
        page.goto(f"{server.url}/?play={share_code(game.state)}")
        expect_table(page, game.state.position)
        line, pictures = solve(game.state.position).moves, []
        for moves in (line[:6], line[6:]):
            for move in moves:
                game.move(move)
                page.keyboard.press("Space" if move.column is None else move)
                expect_table(page, game.state.position)
            if game.state.finished:
                page.wait_for_selector(".note.caddie", timeout=120_000)
            settle(page)
            pictures.append(Image.open(BytesIO(page.screenshot())))
    width, height = pictures[0].size
    both = Image.new("RGB", (2 * width + width // 20, height), "white")
    both.paste(pictures[0], (0, 0))
    both.paste(pictures[1], (both.width - width, 0))
    return both


def save(picture, name):
    path = ROOT / "docs" / "screenshots" / f"{name}.webp"
    picture.save(path, quality=88, method=6)
    print(path.relative_to(ROOT))


def main():
    with Display() as display, TemporaryDirectory() as homes:
        os.environ["DISPLAY"] = display.name
        for language in Language:
            os.environ["GOLF_HOME"] = str(Path(homes, language))
            player = Player(display, language=language, calendar=lambda: DAY)
            player.app.change(taught=True)
            player.resize(*SIZE)
            for scene in (table, scorecard, review, leaderboard):
                scene(player)
                save(player.screenshot(), f"{scene.__name__}-{language}")
            player.close()
            save(phone(language), f"phone-{language}")


if __name__ == "__main__":
    main()
