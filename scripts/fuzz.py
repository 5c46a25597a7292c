"""Fuzzes each parser with atheris. Any exception but the game's own error is a finding.

Usage: fuzz.py [--seconds N] [TARGET...]. The corpus and any findings are kept in build/fuzz/.
"""

import argparse
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import atheris
from msgspec.json import encode

with atheris.instrument_imports(include=["golf_core", "golf_live", "golf_server"]):
    import golf_core as core
    from golf_core.formats.code_text import Bits, bits_of, spell
    from golf_live import messages
    from golf_server.play import decode_request, read_records

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "tests/samples"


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


def targets() -> dict[str, tuple[Callable[[bytes], object], list[bytes]]]:
    """Each with some sound input to start from."""
    game = core.Game.start(core.Course.of_deal(1))
    core.play_moves(game, "d4d53urh")
    whole_round = (SAMPLES / "replay-v1.golf").read_bytes()
    codes = (SAMPLES / "codes-v1.jsonl").read_text(encoding="utf-8").splitlines()
    digits = [bits_of(core.find_code(line).code).digits for line in codes]
    fives = [bytes(int(bits[i : i + 5], 2) for i in range(0, len(bits), 5)) for bits in digits]
    sent = [messages.Hello("0" * 64, "버디"), messages.Begin(1, 8), messages.Events(game.events)]
    view = messages.ViewFrame(1, 8, core.spectator_view(game.state))
    frames = [view, messages.AskHistory(1, 8), messages.Standing(1, True, 2, None)]
    asks = [*game.events[1:], {"type": "new-deal", "rule": "wrap", "number": 1}]
    requests = [{"id": 1, "today": "2026-12-25", "ask": ask} for ask in asks]
    return {
        "board": (board, [core.board_text(game.state.hole.board).encode()]),
        "code": (code, [line[:500].encode() for line in codes]),
        "code-bits": (code_bits, fives),
        "replay": (replay, [core.replay_file(game.events), whole_round]),
        "publisher": (publisher, [encode(message) for message in sent]),
        "feed": (feed, [encode(frame) for frame in frames]),
        "player": (decode_request, [encode(request) for request in requests]),
        "records": (read_records, [path.read_bytes() for path in SAMPLES.glob("*records*")]),
    }


def fuzz(name: str, seconds: int) -> None:
    parse, seeds = targets()[name]
    corpus = ROOT / "build/fuzz" / name
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(seed)

    def attempt(content: bytes) -> None:
        try:
            parse(content)
        except core.GolfError as error:
            assert len(str(error).splitlines()) == 1

    limits = [f"-max_total_time={seconds}", "-timeout=5", f"-artifact_prefix={corpus}-"]
    atheris.Setup(
        [sys.argv[0], str(corpus), "-verbosity=0", "-print_final_stats=1", *limits], attempt
    )
    atheris.Fuzz()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="TARGET", help=", ".join(targets()))
    parser.add_argument("--seconds", type=int, default=60, help="for each target")
    options = parser.parse_args()
    if len(options.names) == 1:
        fuzz(options.names[0], options.seconds)
    # libFuzzer ends its process when it is done, so each target gets its own.
    for name in options.names or targets():
        print(f"Fuzzing {name}", flush=True)
        subprocess.run([sys.executable, __file__, name, f"--seconds={options.seconds}"], check=True)


if __name__ == "__main__":
    main()
