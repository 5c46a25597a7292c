"""The fold's cost per event, and `golf replay` as a whole process."""

import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from golf_core import Course, Event, Game, fold, play_moves, replay_file

HOLE = "d4d533157d777dd7d56ddd545d31dddd6d2d"


def long_log(length: int) -> list[Event]:
    """A hole played to its end, undone, redone, restarted and hinted, over and over."""
    game = Game.start(Course.of_deal(1))
    events = list(game.events)
    game.subscribe(lambda event, state: events.append(event))
    while len(events) < length - 200:
        play_moves(game, HOLE + "u" * 20 + "r" * 20)
        game.restart()
        game.hint()
    while len(events) < length:
        play_moves(game, "u" if game.state.hole.moves else "d")
    return events


def medians(*jobs: Callable[[], object]) -> list[float]:
    """The jobs take turns, so that a busy moment slows them alike."""
    turns = [[timeit.timeit(job, "gc.enable()", number=1) for job in jobs] for _ in range(11)]
    return [median(seconds) for seconds in zip(*turns, strict=True)]


def python(*arguments: str) -> Callable[[], object]:
    return partial(subprocess.run, [sys.executable, *arguments], check=True, capture_output=True)


def main() -> None:
    short, long = medians(partial(fold, long_log(10_000)), partial(fold, long_log(100_000)))
    print(f"fold 10,000 events   {short:.3f} s")
    print(f"fold 100,000 events  {long:.3f} s (target 1), {long / short:.1f} times (target 12)")
    game = Game.start(Course.of_deal(1))
    play_moves(game, HOLE)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hole.golf")
        path.write_bytes(replay_file(game.events))
        replay, bare = medians(python("-m", "golf_cli", "replay", str(path)), python("-c", ""))
    print(
        f"golf replay          {replay:.3f} s (target 0.3), {replay / bare:.1f} times bare Python"
    )


if __name__ == "__main__":
    main()
