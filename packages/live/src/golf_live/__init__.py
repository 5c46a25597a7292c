"""Going live: links, the messages on the wire, and the client that publishes a game."""

from golf_live.links import Reach, new_secret, reach_of, token_of, watch_link
from golf_live.messages import MAX_NICKNAME, Close, LiveTrouble
from golf_live.publisher import Publisher, Status

__all__ = [
    "MAX_NICKNAME",
    "Close",
    "LiveTrouble",
    "Publisher",
    "Reach",
    "Status",
    "new_secret",
    "reach_of",
    "token_of",
    "watch_link",
]
