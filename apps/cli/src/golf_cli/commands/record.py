import uuid
from datetime import date

import click

from golf_cli.looks import look_at
from golf_cli.options import game_options, lang_option, write_output
from golf_cli.output import refusing
from golf_core import Course, Game, daily_is_practice, play_moves, replay_file


@click.command("record")
@game_options()
@click.option("--moves", required=True, metavar="MOVES", help="The moves, such as 'd4d533'.")
@click.option("-o", "--output", required=True, metavar="FILE", help="The replay file to write.")
@lang_option
def command(course: Course, moves: str, output: str) -> None:
    """Write a replay file from a list of moves.

    In MOVES, 1-7 play that column, d draws, u undoes, r redoes, h takes a hint, and / starts a
    round's next hole. The game need not be finished.

    \b
      golf record --deal 1 --moves "d4 d533" -o game.golf
    """
    holes = range(min(moves.count("/") + 1, course.hole_count))
    look_at((course.hole(index).board for index in holes), daily=course.daily is not None)
    today = date.today()
    practice = course.daily is not None and daily_is_practice(course.daily, today)
    game = Game.start(course, id=uuid.uuid4().hex, began=today, practice=practice)
    with refusing("--moves"):
        play_moves(game, moves, hint=_take_hint)
    write_output(output, replay_file(game.events))


def _take_hint(game: Game) -> None:
    from golf_solver import hint_for

    hint = hint_for(game.state.hole)
    game.hint(hint.move, hint.best)
