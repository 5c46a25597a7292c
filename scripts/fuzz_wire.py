"""Fuzz targets for what a page sends: its requests, and the journal that it hands over."""

import json
from random import Random

from fuzz_formats import SAMPLES, Targets
from fuzz_stored import NOW, SCREENS, NoCaddie, sample_lines, sound_lines
from msgspec.json import encode

import golf_core as core
from golf_play import commands
from golf_play.journal.facts import CourseKey, Who
from golf_play.journal.records_file import records_file
from golf_play.journal.store import brief_of
from golf_play.wire import Session

DAILY = "GOLF1-55MN1R00MFWX0SZY8QYSHEN8BFFHV1NZZG4B96YTR"
_HAND_OVER = {"type": "journal"}
_LINES = sample_lines()
_JOURNAL = b"\n".join([b"[]", *_LINES])


def request(content: bytes) -> None:
    """A frame, a newline and its upload, from a page with a journal and a finished game."""
    frame, _, upload = content.partition(b"\n")
    log = b"\n".join(map(core.encode_event, core.read_code(DAILY).events))
    _converse((_frame(_HAND_OVER), _JOURNAL), (_frame({"type": "resume"}), log), (frame, upload))


def journal(content: bytes) -> None:
    """The briefs' line, and then facts under sound ids. A page's facts are not checked."""
    briefs, _, facts = content.partition(b"\n")
    upload = b"\n".join([briefs, *sound_lines(facts)])
    _converse((_frame(_HAND_OVER), upload), *((_frame(screen), b"") for screen in SCREENS))


def wire_targets() -> Targets:
    game = core.Game.start(core.Course.of_deal(1))
    core.play_moves(game, "d4d53urh")
    daily, friend = CourseKey.of(core.read_code(DAILY).state.course), Who(name="Ann")
    asks = [
        *SCREENS,
        *game.events[1:],
        *(commands.ShowResult(), commands.ShowMore(), commands.ShareGame(), commands.Save()),
        *(commands.ShowLeaderboard(daily), commands.ShareLeaderboard(daily)),
        *(commands.ShowComparison(daily, friend), commands.ShowOffer(DAILY)),
        *(commands.NameFriend(friend, "앤"), commands.DropFriend(friend)),
        *(commands.ShareWeek(NOW.date()), commands.SignAs(commands.ShareGame(), "버디")),
        *(commands.NewDeal(core.Rule.WRAP, 1), commands.TypedDeal(core.Rule.WRAP, "#42")),
        *(commands.Begin(game.state.course), commands.TakeUp("a"), commands.SameAs(DAILY)),
        *(commands.TryFrom(DAILY, 0, 3), commands.Watch(DAILY), commands.Review(DAILY)),
        *(commands.Pose(), commands.Answer(commands.Pose(puzzle="1"), "1")),
        commands.SawStock(cards=game.state.hole.board.cards[:36]),
        *({"type": "cancel", "request": 1}, {"type": "rebuild", "game": "a"}, {"type": "share"}),
    ]
    uploads = {
        "resume": b"\n".join(map(core.encode_event, game.events)),
        "read": f"{DAILY}?id=bcdfghjkmn&go=1&by=Ann".encode(),
        "import-journal": records_file(_LINES[:5]).encode(),
        "migrate": (SAMPLES / "browser-storage-v2.json").read_bytes(),
    }
    requests = [_frame(ask) for ask in asks]
    requests += [_frame({"type": kind}) + b"\n" + upload for kind, upload in uploads.items()]
    facts = [b"[]\n" + line[25:] for line in _LINES]
    briefs = encode([brief_of(game.state)])
    return {"request": (request, requests), "journal": (journal, [briefs, *facts])}


def _converse(*asked: tuple[bytes, bytes]) -> None:
    """Every request ends, and every frame is JSON."""
    session = Session(json.loads, NoCaddie(), chance=Random(1))
    for frame, upload in asked:
        session.receive(frame, upload)
    assert not session.requests


def _frame(ask: object) -> bytes:
    return encode({"id": 1, "today": NOW.date(), "now": f"{NOW.isoformat()}+09:00", "ask": ask})
