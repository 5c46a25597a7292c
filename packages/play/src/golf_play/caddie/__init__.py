"""The caddie, for players: what was skill and what was luck, ready to draw.

`consult` is the one slow step. All the rest is cheap, and works from its answer.
"""

from golf_play.caddie.consulting import Question, consult
from golf_play.caddie.grades import Fortune, Grade
from golf_play.caddie.handicap import HANDICAP_HOLES, Handicap, Trend, handicap
from golf_play.caddie.lines import best_line, caddie_game, watch_line
from golf_play.caddie.moves import Choice, ReviewedMove
from golf_play.caddie.phrases import Phrase, spoken
from golf_play.caddie.summary import Figure, Summary, loss_of, summary
from golf_play.caddie.view import CaddieView, Point, caddie_view

__all__ = [
    "HANDICAP_HOLES",
    "CaddieView",
    "Choice",
    "Figure",
    "Fortune",
    "Grade",
    "Handicap",
    "Phrase",
    "Point",
    "Question",
    "ReviewedMove",
    "Summary",
    "Trend",
    "best_line",
    "caddie_game",
    "caddie_view",
    "consult",
    "handicap",
    "loss_of",
    "spoken",
    "summary",
    "watch_line",
]
