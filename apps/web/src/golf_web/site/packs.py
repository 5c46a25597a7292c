"""Many files as one. `pages/engine/packs.js` reads it: a line of JSON, then the contents."""

import gzip
import json
from collections.abc import Mapping


def packed(files: Mapping[str, bytes]) -> bytes:
    names = sorted(files)
    listing = json.dumps([(name, len(files[name])) for name in names]).encode()
    return b"".join([listing, b"\n", *(files[name] for name in names)])


def compressed(content: bytes) -> bytes:
    """The page inflates it itself, since a plain file host may compress nothing."""
    return gzip.compress(content, compresslevel=7, mtime=0)
