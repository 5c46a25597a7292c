"""What a player does, for every front end: open, continue, hint, compare, report and share.

The names in `__all__` are the public ones. It has no socket, window, database or thread of its
own, so it also runs inside a browser.
"""

from golf_play.commands import NewDaily, NewDeal, NewRound, SameAs
from golf_play.games.hints import HintButton
from golf_play.games.scores import ends_round as ends_round
from golf_play.games.scores import score_of as score_of
from golf_play.games.table import aids_at as aids_at
from golf_play.games.table import refusal_text as refusal_text
from golf_play.journal.facts import CourseKey as CourseKey
from golf_play.player import Player
from golf_play.profile import Profile

__all__ = ["HintButton", "NewDaily", "NewDeal", "NewRound", "Player", "Profile", "SameAs"]
