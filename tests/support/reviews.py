"""A game with something of everything for the caddie to say. A review takes over a second, so each
is kept."""

from functools import cache

from golf_core import Rule
from golf_play.caddie import Question, consult
from support.games import game_of

CASUAL = game_of(1, "d4d5154d656dd5753332ddd4ddd4d47773d7dd1d", Rule.KING_STOP)
_consult = cache(consult)


def caddies_review(hole):
    return _consult(Question.of(hole))
