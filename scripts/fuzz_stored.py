"""Fuzz targets for what the game keeps: settings, facts, records files and the database."""

from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from fuzz_formats import SAMPLES, Targets
from msgspec.json import encode

import golf_core as core
from golf_play import Player, commands
from golf_play.compat.browser_storage import migrate
from golf_play.jobs import AtOnce, Job, Lane
from golf_play.journal.journal import Journal
from golf_play.journal.lines import with_id
from golf_play.journal.records_file import records_file
from golf_play.journal.store import Store
from golf_play.trouble import Trouble
from golf_storage.settings import load_settings, save_settings
from golf_storage.stored_games import StoredGames

NOW = datetime(2026, 12, 25, 9)
SCREENS = [
    *(commands.ShowStart(), commands.ShowUnfinished(), commands.ShowFriends(), commands.ShowWeek()),
    commands.ShowRange(),
    *(commands.ShowRecords(tab) for tab in ("scores", "progress", "calendar", "games")),
]


class NoCaddie(AtOnce):
    """It would only take the fuzzer's time."""

    def start(self, job: Job[object], done: Callable[[object], None]) -> None:
        if job.lane is Lane.CADDIE:
            done(core.GolfError(Trouble.NO_SUCH_POSITION))
        else:
            super().start(job, done)


def settings(content: bytes) -> None:
    """Whatever the file holds, a change reads back, and changes nothing else."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "settings.toml").write_bytes(content)
        before = load_settings(str, folder)
        troubles: list[core.GolfError] = []
        after = save_settings(before, troubles.append, folder, volume=1, nickname="버디")
        assert troubles or load_settings(str, folder) == after


def records(content: bytes) -> None:
    """Whatever an import takes, every screen can show, and an export gives back whole."""
    player, other = new_player(), new_player()
    player.do(commands.ImportRecords(content))
    _look_through(player)
    other.do(commands.ImportRecords(player.do(commands.ExportRecords()).text.encode()))
    assert other.context.journal.lines == player.context.journal.lines


def facts(content: bytes) -> None:
    """Under sound ids, which the fuzzer would never find by itself."""
    records(records_file(sound_lines(content)).encode())


def delivery(content: bytes) -> None:
    player = new_player()
    player.do(commands.Keep(content))
    _look_through(player)


def database(content: bytes) -> None:
    """Sound, of an older version, or fit only for salvage."""
    with TemporaryDirectory() as name:
        (Path(name) / "games.sqlite").write_bytes(content)
        with closing(StoredGames(str, Path(name))) as games:
            player = new_player(games)
            _look_through(player)
            for brief in games.briefs():
                with suppress(core.GolfError):
                    player.do(commands.TakeUp(brief.id))


def old_storage(content: bytes) -> None:
    migrated, lines = migrate(content)
    assert encode(migrated) and not Journal().add(lines)
    player = new_player()
    player.context.merge(lines)
    _look_through(player)


def stored_targets() -> Targets:
    lines = sample_lines()
    each_kind = {line.partition(b'"kind":')[2][:12]: line[25:] for line in lines}
    return {
        "settings": (settings, _samples("settings*")),
        "records": (records, [records_file(lines).encode(), *_samples("*records*")]),
        "facts": (facts, [*each_kind.values(), b"\n".join(each_kind.values())]),
        "delivery": (delivery, _samples("*chats/*")),
        "database": (database, _samples("*.sqlite")),
        "old-storage": (old_storage, _samples("browser-storage-v[12].json")),
    }


def sound_lines(content: bytes) -> list[bytes]:
    return [with_id(line) for line in content.split(b"\n")]


def sample_lines() -> list[bytes]:
    with TemporaryDirectory() as name:
        (Path(name) / "games.sqlite").write_bytes((SAMPLES / "games-v3.sqlite").read_bytes())
        with closing(StoredGames(str, Path(name))) as games:
            return list(games.read())


def new_player(store: Store | None = None) -> Player:
    return Player(store, now=lambda: NOW, chance=Random(1), workers=NoCaddie())


def _look_through(player: Player) -> None:
    """No screen may be refused, as that would be a dead end for the player."""
    boards = map(commands.ShowLeaderboard, list(player.context.journal.friends.results)[:3])
    refusals: list[core.GolfError] = []
    for screen in [*SCREENS, *boards]:
        player.ask(screen, encode, refusals.append, encode)
    assert not refusals


def _samples(pattern: str) -> list[bytes]:
    return [path.read_bytes() for path in SAMPLES.glob(pattern)]
