"""Fuzz targets for what the game keeps: settings, records, the database, and a page's uploads."""

import asyncio
import json
from contextlib import closing
from datetime import date
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from fuzz_formats import SAMPLES, Targets
from msgspec.json import encode

import golf_core as core
from golf_play import Player
from golf_play.inbox import read_delivery
from golf_play.records_file import read_records_file, records_file
from golf_play.saved_games import GamesInMemory
from golf_play.session import Session, decode_request
from golf_play.session.requests import AboutTheCaddie, ReviewPage
from golf_play.session.version_1 import mend
from golf_storage.settings import load_settings, save_settings
from golf_storage.stored_games import StoredGames

TODAY = date(2026, 12, 25)
DAILY = "GOLF1-55MN1R00MFWX0SZY8QYSHEN8BFFHV1NZZG4B96YTR"
ABOUT_THE_SHELF = [
    *({"type": kind} for kind in ("start-page", "report", "progress", "past-games", "share")),
    *({"type": kind} for kind in ("leaderboards", "week", "export-records")),
    *({"type": kind, "code": DAILY} for kind in ("leaderboard", "same-as")),
]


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
    player = Player(GamesInMemory())
    player.import_records(read_records_file(content))
    _look_through(player)
    read_records_file(records_file(player.games.shelf()))


def delivery(content: bytes) -> None:
    player = Player(GamesInMemory())
    encode(player.receive(read_delivery(content)))
    _look_through(player)


def database(content: bytes) -> None:
    """Sound, of an older version, or fit only for salvage."""
    with TemporaryDirectory() as name:
        (Path(name) / "games.sqlite").write_bytes(content)
        with closing(StoredGames(str, Path(name))) as games:
            _look_through(Player(games))


def request(content: bytes) -> None:
    """A frame, a newline and its upload. The caddie would only take the fuzzer's time."""
    frame, _, upload = content.partition(b"\n")
    if not isinstance(decode_request(frame).ask, AboutTheCaddie | ReviewPage):
        _ask(frame, upload)


def shelf(content: bytes) -> None:
    for ask in ABOUT_THE_SHELF:
        _ask(_frame(ask), content)


def old_storage(content: bytes) -> None:
    encode(mend(content, TODAY))


def stored_targets() -> Targets:
    player = Player(GamesInMemory())
    player.import_records(read_records_file((SAMPLES / "browser-records-v1.json").read_bytes()))
    player.receive(read_delivery(f"{DAILY}?by=민지"))
    exported, kept = records_file(player.games.shelf()).encode(), encode(player.games.shelf())
    stored = json.loads((SAMPLES / "browser-storage-v1.json").read_bytes())
    old = [value.encode() for key, value in stored.items() if key.startswith("golf.game.")]
    return {
        "settings": (settings, _samples("settings*")),
        "records": (records, [exported, *_samples("*records*")]),
        "delivery": (delivery, _samples("chats/*")),
        "database": (database, [*_samples("*.sqlite"), _todays_database()]),
        "request": (request, _requests(kept, exported)),
        "shelf": (shelf, [kept]),
        "old-storage": (old_storage, old),
    }


def _requests(kept: bytes, exported: bytes) -> list[bytes]:
    game = core.Game.start(core.Course.of_deal(1))
    core.play_moves(game, "d4d53urh")
    asks = [
        *((ask, kept) for ask in ABOUT_THE_SHELF),
        *((event, b"") for event in game.events[1:]),
        ({"type": "resume"}, b"\n".join(map(core.encode_event, game.events))),
        ({"type": "new-deal", "rule": "wrap", "number": 1}, kept),
        ({"type": "typed-deal", "rule": "wrap", "typed": "#42"}, b""),
        ({"type": "try-from", "code": DAILY, "hole": 0, "moves": 3}, b""),
        ({"type": "note-loss", "code": DAILY, "lost": 1.5}, kept),
        ({"type": "rename-friend", "key": "x", "name": "Ann"}, kept),
        ({"type": "receive"}, kept + b"\n" + DAILY.encode()),
        ({"type": "import-records"}, kept + b"\n" + exported),
    ]
    return [_frame(ask) + b"\n" + upload for ask, upload in asks]


def _ask(frame: bytes, upload: bytes) -> None:
    session = Session(chance=Random(1))
    session.game = core.read_code(DAILY)
    assert json.loads(asyncio.run(session.reply(frame, upload)))


def _frame(ask: object) -> bytes:
    return encode({"id": 1, "today": TODAY, "now": f"{TODAY}T09:00:00+09:00", "ask": ask})


def _look_through(player: Player) -> None:
    encode([player.start_page(), player.progress(), player.week(), player.leaderboards(5)])


def _todays_database() -> bytes:
    with TemporaryDirectory() as name:
        path = Path(name) / "games.sqlite"
        path.write_bytes((SAMPLES / "games-v1.sqlite").read_bytes())
        with closing(StoredGames(str, Path(name))) as games:
            Player(games).receive(read_delivery(DAILY))
        return path.read_bytes()


def _samples(pattern: str) -> list[bytes]:
    return [path.read_bytes() for path in SAMPLES.glob(pattern)]
