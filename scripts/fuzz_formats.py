"""Fuzz targets for what people type, paste and send, and for the live messages."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from io import BytesIO
from pathlib import Path
from typing import TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec.json import encode

import golf_core as core
from golf_cli.solving.targets import extent
from golf_core.formats.code_text import Bits, bits_of, spell
from golf_live import messages

SAMPLES = Path(__file__).parents[1] / "tests/samples"
Targets: TypeAlias = dict[str, tuple[Callable[[bytes], object], list[bytes]]]


def board(content: bytes) -> None:
    found = core.read_board(content)
    assert core.read_board(core.board_text(found)) == found


def code(content: bytes) -> None:
    state = core.read_code(content).state
    assert core.scorecard(core.read_code(core.share_code(state)).state) == core.scorecard(state)


def code_bits(content: bytes) -> None:
    """Under a sound checksum, which the fuzzer would never find by itself."""
    code(spell(Bits("".join(f"{byte & 31:05b}" for byte in content))).encode())


def replay(content: bytes) -> None:
    events = core.read_game(content).events
    assert core.read_replay(core.replay_file(events)).events == events


def publisher(content: bytes) -> None:
    message = messages.read_from_publisher(content)
    if isinstance(message, messages.Events):
        encode(core.spectator_view(core.fold(message.events)))
    elif isinstance(message, messages.Hello):
        encode(messages.plain_nickname(message.nickname))


def feed(content: bytes) -> None:
    for read in (
        messages.read_to_publisher,
        messages.read_from_spectator,
        messages.read_to_spectator,
    ):
        with suppress(core.GolfError):
            read(content)


def chat(content: bytes) -> None:
    found = core.read_chat(content)
    for each in found.codes:
        again = core.find_code(core.signed_code(each.code, each.name, each.signature))
        assert (again.name, again.signature) == (core.clean_name(each.name), each.signature)
        encode(each)
    for damaged in found.damaged:
        assert damaged.error.line and len(str(damaged.error).splitlines()) == 1


def signature(content: bytes) -> None:
    """What follows a sound code."""
    chat(spell(Bits("0")).encode() + content)


def typed(content: bytes) -> None:
    text, today = content.decode(errors="surrogateescape"), date(2026, 12, 25)
    name = core.clean_name(text)
    assert core.clean_name(name) == name and len(name) <= core.MAX_NAME
    assert core.find_code(core.signed_code(spell(Bits("0")), text)).nickname == name
    extent(text)
    with suppress(core.BadInput):
        assert 1 <= core.read_deal_number(text) <= core.MAX_DEAL
    core.read_date(text, today)


def format_targets() -> Targets:
    game = core.Game.start(core.Course.of_deal(1))
    core.play_moves(game, "d4d53urh")
    whole_round = (SAMPLES / "replay-v1.golf").read_bytes()
    codes = (SAMPLES / "codes-v1.jsonl").read_text(encoding="utf-8").splitlines()
    digits = [bits_of(core.find_code(line).code).digits for line in codes]
    fives = [bytes(int(bits[i : i + 5], 2) for i in range(0, len(bits), 5)) for bits in digits]
    sent = [messages.Hello("0" * 64, "버디"), messages.Begin(1, 8), messages.Events(game.events)]
    view = messages.ViewFrame(1, 8, core.spectator_view(game.state))
    frames = [view, messages.AskHistory(1, 8), messages.Standing(1, True, 2, None)]
    chats = [path.read_bytes() for path in SAMPLES.glob("[cmo]*s/*")]
    tables = [f"Message;User;Date\n{codes[1][9:60]}?by=3D=EB=B2=84;Ann;1".encode()]
    signatures = [b"?id=bcdfghjkmn&go=1&by=%EB%B2%84", b"%3Fid%3Dbcdfghjkmn%26try%3D3", b"?via=3D1"]
    answers = ["2026. 12. 25. (금)", "Dec 25, 2026", "12월 25일", "#1,000번", "1..3,5", "👩‍💻 민지"]
    return {
        "board": (board, [core.board_text(game.state.hole.board).encode()]),
        "code": (code, [line[:500].encode() for line in codes]),
        "code-bits": (code_bits, fives),
        "replay": (replay, [core.replay_file(game.events), whole_round]),
        "publisher": (publisher, [encode(message) for message in sent]),
        "feed": (feed, [encode(frame) for frame in frames]),
        "chat": (chat, chats + tables),
        "signature": (signature, signatures),
        "zip": (chat, [_zipped(chats[0])]),
        "typed": (typed, [answer.encode() for answer in answers]),
    }


def _zipped(content: bytes) -> bytes:
    zipped = BytesIO()
    with ZipFile(zipped, "w", ZIP_DEFLATED) as archive:
        archive.writestr("chat.txt", content)
    return zipped.getvalue()
