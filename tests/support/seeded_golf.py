"""The `golf` command, with a server's random deals following from the text of the file $SEED_FILE.

The deals begin afresh whenever that text changes, so a test's do not depend on the tests before it.
"""

import os
from functools import lru_cache
from pathlib import Path
from random import Random


def _chance():
    return _chance_from(Path(os.environ["SEED_FILE"]).read_text(encoding="utf-8"))


_chance_from = lru_cache(maxsize=1)(Random)

if __name__ == "__main__":
    from golf_cli.__main__ import main
    from golf_play import player

    assert player.SystemRandom
    player.SystemRandom = _chance
    main()
