"""Searches a long text a stretch at a time. One long search would hold up every other thread."""

import re
from collections.abc import Iterator

STRETCH = 2**16
# Longer than any match, so that one which begins in a stretch is seen whole.
OVERLAP = 2**11


def scan(pattern: str, text: str) -> Iterator[re.Match[str]]:
    compiled, place = re.compile(pattern, re.MULTILINE), 0
    for stop in range(STRETCH, len(text) + STRETCH, STRETCH):
        for match in compiled.finditer(text, place, stop + OVERLAP):
            if match.start() >= stop:
                break
            yield match
            place = match.end()
        place = max(place, stop)
