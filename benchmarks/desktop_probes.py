"""The processes that `desktop.py` measures. Each prints one line of JSON and leaves."""

import json
import os
import sys
import time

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
    window, frame = game_window()
    report(seconds=timed(lambda: (window.app.show_records(), frame())))


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
