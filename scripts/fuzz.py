"""Fuzzes each parser with atheris. Any exception but the game's own error is a finding.

Usage: fuzz.py [--seconds N] [TARGET...]. The corpus and any findings are kept in build/fuzz/.
"""

import argparse
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import atheris

_PACKAGES = ["golf_cli", "golf_core", "golf_live", "golf_play", "golf_server", "golf_storage"]
with atheris.instrument_imports(include=_PACKAGES):
    from fuzz_formats import format_targets
    from fuzz_puzzles import puzzle_targets
    from fuzz_stored import stored_targets
    from fuzz_wire import wire_targets

    from golf_core import GolfError

ROOT = Path(__file__).parents[1]


def targets() -> dict[str, tuple[Callable[[bytes], object], list[bytes]]]:
    """Each with some sound input to start from."""
    return {**format_targets(), **stored_targets(), **wire_targets(), **puzzle_targets()}


def fuzz(name: str, seconds: int) -> None:
    parse, seeds = targets()[name]
    corpus = ROOT / "build/fuzz" / name
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(seed)

    def attempt(content: bytes) -> None:
        try:
            parse(content)
        except GolfError as error:
            assert len(str(error).splitlines()) == 1

    limits = [f"-max_total_time={seconds}", "-timeout=20", f"-artifact_prefix={corpus}-"]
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
