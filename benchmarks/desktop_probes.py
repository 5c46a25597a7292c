"""The processes that `desktop.py` measures. Each prints one line of JSON and leaves."""

import json
import os
import sys
import time
from itertools import pairwise

SIZE = 1200, 780
FRAMES = 120


def report(**figures):
    import psutil

    print(json.dumps({**figures, "memory": psutil.Process().memory_info().rss}), flush=True)
    os._exit(0)


def bare_window():
    """Arcade's own pictures of the 52 cards, at the size of ours, without antialiasing."""
    import arcade

    window = arcade.Window(*SIZE, antialiasing=False)
    sprites = arcade.SpriteList()
    ranks = ["A", *range(2, 11), "J", "Q", "K"]
    names = [
        f"{suit}{rank}" for rank in ranks for suit in ("Clubs", "Diamonds", "Hearts", "Spades")
    ]
    for i, name in enumerate(names):
        picture = f":resources:images/cards/card{name}.png"
        sprites.append(arcade.Sprite(picture, 0.96, 100 + i % 7 * 166, 650 - i // 7 * 70))

    def frame():
        window.clear()
        sprites.draw()
        window.flip()
        window.ctx.finish()

    return frame


def timed(frame):
    began = time.perf_counter()
    frame()
    return time.perf_counter() - began


def bare_start():
    bare_window()()
    report(shown=time.time())


def bare_frames():
    frame = bare_window()
    frame()
    report(frames=[timed(frame) for _ in range(FRAMES)])


def game_start(*arguments):
    """The real command, up to the end of its first frame."""
    from golf_cli.main import golf
    from golf_desktop import launch

    open_window = launch.open_window

    def open_watched(*given):
        window = open_window(*given)
        flip = window.flip
        window.flip = lambda: (flip(), window.ctx.finish(), report(shown=time.time()))
        return window

    launch.open_window = open_watched
    golf(arguments)


def game_window():
    from golf_cli.desktop import SERVICES
    from golf_desktop.launch import open_window

    window = open_window(SERVICES, None)
    window.app.home()
    window.render(0)

    def frame():
        window.render(1 / 60)
        window.ctx.finish()

    return window, frame


def game_frames(deal):
    """Plays a deal to its clear, five cards a second, timing frames with the biggest sparks."""
    from golf_art.sparks import LARGEST
    from golf_core import Course, spark_size
    from golf_solver import solve

    window, frame = game_window()
    window.app.begin(Course.of_deal(int(deal)))
    game, frames = window.app.game, []
    for _ in range(FRAMES):
        frame()
    for move in solve(game.state.position).moves:
        game.move(move)
        window.refresh()
        times = [timed(frame) for _ in range(12)]
        if spark_size(game.state.hole.run) >= LARGEST:
            frames += times
    fireworks = [timed(frame) for _ in range(80)]
    while window.render(1):
        pass
    report(frames=frames, fireworks=fireworks)


def game_records():
    from golf_play.commands import ShowRecords

    window, frame = game_window()
    report(seconds=timed(lambda: (window.app.perform(ShowRecords()), frame())))


def run_until(window, condition):
    """As the game runs for a player. Gives the longest time for which it heard no input."""
    import pyglet

    turns = [time.perf_counter()]
    while not condition():
        pyglet.clock.tick()
        pyglet.app.platform_event_loop.step(0.002)
        window.dispatch_events()
        turns.append(time.perf_counter())
    return max((later - earlier for earlier, later in pairwise(turns)), default=0)


def is_answered(window):
    from golf_play.views import Pending

    view = getattr(window.app.screen, "view", None)
    return view is not None and not any(isinstance(block, Pending) for block in view.blocks)


def game_verdict(deal, works_ahead):
    """A move a second, and then the wait from the result's showing to the caddie's words on it."""
    from golf_core import Course

    window, frame = game_window()
    window.app.workers.works_ahead = works_ahead == "True"
    window.app.change(taught=True)
    window.app.begin(Course.of_deal(int(deal)))
    game, frames = window.app.game, []
    while not game.state.finished:
        due = time.perf_counter() + 1
        run_until(window, lambda due=due: time.perf_counter() >= due)
        move = game.state.position.legal_moves()[0]
        frames.append(timed(lambda move=move: (game.move(move), window.refresh(), frame())))
    run_until(window, lambda: hasattr(window.app.screen, "view"))
    report(seconds=timed(lambda: run_until(window, lambda: is_answered(window))), frames=frames)


def game_paste(names):
    """One code under so many names, until their leaderboard shows."""
    from golf_core import Course, Game, share_code, signed_code

    window, _ = game_window()
    game = Game.start(Course.of_deal(1))
    while not game.state.finished:
        game.move(game.state.position.legal_moves()[0])
    code = share_code(game.state)
    text = "\n".join(signed_code(code, f"Friend {number}") for number in range(int(names)))
    began = time.perf_counter()
    held = timed(lambda: window.app.open_shared(text))

    def is_read():
        return getattr(getattr(window.app.screen, "view", None), "name", "") == "leaderboard"

    held = max(held, run_until(window, is_read))
    report(seconds=time.perf_counter() - began, held=held)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
