"""The caddie, for players: what was skill and what was luck, ready to draw.

`consult` is the slow step, with `prepare` and `explain`. The rest works from its answer.
"""

from golf_play.caddie.consulting import Question, consult, prepare
from golf_play.caddie.explanations import Explanation, explain
from golf_play.caddie.grades import Fortune, Grade
from golf_play.caddie.handicap import HANDICAP_HOLES, Handicap, Trend, handicap
from golf_play.caddie.lines import best_line, caddie_game
from golf_play.caddie.moves import Choice, ReviewedMove
from golf_play.caddie.phrases import Phrase, spoken
from golf_play.caddie.summary import Figure, Summary, loss_of, summary
from golf_play.caddie.view import CaddieView, Point, caddie_view

__all__ = [
    "HANDICAP_HOLES",
    "CaddieView",
    "Choice",
    "Explanation",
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
    "explain",
    "handicap",
    "loss_of",
    "prepare",
    "spoken",
    "summary",
]
