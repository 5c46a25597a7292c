"""The right answers in tests/reference, and the frozen samples in tests/samples."""

import csv
import json
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "samples"


def rows(name):
    lines = (SAMPLES.with_name("reference") / name).read_text(encoding="utf-8").splitlines()
    if name.endswith(".jsonl"):
        return [json.loads(line) for line in lines]
    return list(csv.DictReader(lines, delimiter="\t"))
