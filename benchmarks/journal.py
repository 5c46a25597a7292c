"""A three-year player and a tenth of one, against a new player and against the last release."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from golf_core import Rule
from golf_play import NewDeal, Player, commands
from golf_play.journal.store import brief_of
from golf_storage.stored_games import StoredGames
from last_release import last_release
from three_years import games_of, records_of

TURNS = 15
LAST_RELEASES_IMPORT = """
import sys
from pathlib import Path
from golf_play import Player
from golf_play.records_file import read_records_file
from golf_storage.stored_games import StoredGames
file = read_records_file(Path(sys.argv[1]).read_bytes())
Player(StoredGames(print, Path(sys.argv[2]))).import_records(file)
"""


class NoWork:
    """The caddie's time is not the journal's, so it is never given its turn."""

    works_ahead = False

    def start(self, job: object, done: object) -> None:
        pass

    def soon(self, go_on: Callable[[], object]) -> None:
        go_on()


def seconds(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def golf(home: Path, *arguments: object) -> None:
    command = [sys.executable, "-m", "golf_cli", *map(str, arguments)]
    subprocess.run(
        command, env=os.environ | {"GOLF_HOME": str(home)}, check=True, capture_output=True
    )


def move_in(share: float, home: Path, run_last_release: Callable[..., str]) -> None:
    """Imports the player's records, and adds the logs that a desktop would have beside them."""
    games, old, new = list(games_of(share)), home.with_suffix(".2"), home.with_suffix(".3")
    old.write_bytes(records_of(share, games))
    arguments = "-c", LAST_RELEASES_IMPORT, str(old), f"{home}-last"
    last = seconds(partial(run_last_release, *arguments))
    now = seconds(partial(golf, home, "records", "import", old))
    golf(home, "records", "export", new)
    again = seconds(partial(golf, home.with_suffix(".other"), "records", "import", new))
    with closing(StoredGames(print, home)) as store:
        for game in games:
            store.save(game, brief_of(game.state))
    stored = sum(file.stat().st_size for file in home.iterdir())
    print(f"{home.name}: {stored / 1e6:.1f} MB stored, {new.stat().st_size / 1e6:.1f} MB exported")
    print(f"  import, last release   {last:6.2f} s")
    print(f"  import of version 2    {now:6.2f} s, {now / last:.2f} times")
    print(f"  import of version 3    {again:6.2f} s, {again / last:.2f} times")


def finishing(player: Player, deal: int) -> float:
    """From the last move of a hole to its result sheet."""
    game = player.open(NewDeal(Rule.STANDARD, deal))
    while not game.state.position.after(move := game.state.position.legal_moves()[0]).finished:
        game.move(move)
    began, sheets = time.perf_counter(), []
    game.move(move)
    player.ask(commands.ShowResult(), sheets.append, print, sheets.append)
    assert sheets
    return time.perf_counter() - began


def compare(name: str, homes: list[Path], turns: list[list[float]]) -> None:
    print(name)
    columns = list(zip(*turns, strict=True))
    for home, times in zip(homes, columns, strict=True):
        spread = f"{1000 * min(times):.1f} to {1000 * max(times):.1f}"
        ratio = median(times) / median(columns[0])
        print(f"  {home.name:12} {1000 * median(times):7.1f} ms ({spread}), {ratio:.2f} times")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, last_release() as run:
        homes = [Path(folder, name) for name in ("new", "a-tenth", "three-years")]
        for share, home in zip((0.1, 1), homes[1:], strict=True):
            move_in(share, home, run)
        # They take turns, so that a busy moment slows them alike.
        stores = [StoredGames(print, home) for home in homes]
        players = [Player(store, workers=NoWork()) for store in stores]
        turns = [[finishing(each, deal) for each in players] for deal in range(1, TURNS + 1)]
        compare("Finishing a hole", homes, turns)
        for store in stores:
            store.close()
        turns = [[seconds(partial(golf, home, "stats")) for home in homes] for _ in range(TURNS)]
        compare("golf stats", homes, turns)


if __name__ == "__main__":
    main()
