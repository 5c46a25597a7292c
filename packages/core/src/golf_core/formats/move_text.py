"""Moves as typed on the command line: 1-7 play, d draws, u undoes, r redoes, h hints, / goes on."""

from collections.abc import Callable

from golf_core.errors import BadInput, GolfError, Malformed, excerpt
from golf_core.game import Game
from golf_core.position import Move

_MOVES = frozenset(Move)


def play_moves(game: Game, moves: str, *, hint: Callable[[Game], None] = Game.hint) -> None:
    """Raises `BadInput` at the first bad character; the moves before it stand."""
    commands = {"u": Game.undo, "r": Game.redo, "h": hint, "/": Game.next_hole}
    for place, typed in enumerate(moves, start=1):
        letter = typed.lower()
        try:
            if letter in commands:
                commands[letter](game)
            elif letter in _MOVES:
                game.move(Move(letter))
            elif not (letter.isspace() or letter == ","):
                raise BadInput(Malformed.NOT_A_MOVE, text=excerpt(typed))
        except GolfError as error:
            raise error.at(character=place) from None
