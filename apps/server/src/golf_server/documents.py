"""The documents belong to `golf_web.documents`. Programs may import them from here too."""

from golf_web.documents import (
    Replay,
    assets,
    export_page,
    home_page,
    language_of,
    missing_page,
    replay_of,
    shared_page,
    watch_page,
)

__all__ = [
    "Replay",
    "assets",
    "export_page",
    "home_page",
    "language_of",
    "missing_page",
    "replay_of",
    "shared_page",
    "watch_page",
]
