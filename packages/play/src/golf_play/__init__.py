"""What a player does, for every front end: open, continue, hint, compare, report and share.

The names here are the public ones. It has no socket, window, database or thread of its own, so it
also runs inside a browser.
"""

from golf_play.hints import HintButton
from golf_play.openings import NewDaily, NewDeal, NewRound, SameAs
from golf_play.player import Player
from golf_play.profile import Profile

__all__ = ["HintButton", "NewDaily", "NewDeal", "NewRound", "Player", "Profile", "SameAs"]
