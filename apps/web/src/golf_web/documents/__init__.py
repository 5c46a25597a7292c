"""The HTML of every page, and the replays that pages play. Nothing here touches the network."""

from golf_play.replay import Replay, replay_of
from golf_web.documents.export import export_page
from golf_web.documents.languages import language_of
from golf_web.documents.pages import home_page, missing_page, shared_page, watch_page
from golf_web.documents.sources import assets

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
