import click

from golf_cli.looks import look_at
from golf_cli.options import game_options, json_option, lang_option
from golf_cli.output import print_json
from golf_core import Course, board_text


@click.command("deal")
@game_options()
@json_option
@lang_option
def command(course: Course, as_json: bool) -> None:
    """Print a deal's cards as board text.

    A round prints its nine boards, with a blank line between them.

    \b
      golf deal --deal 1 > board.txt
    """
    holes = [course.hole(index) for index in range(course.hole_count)]
    look_at((hole.board for hole in holes), daily=course.daily is not None)
    if not as_json:
        click.echo("\n".join(board_text(hole.board) for hole in holes), nl=False)
        return
    for hole in holes:
        board = hole.board
        print_json(
            {
                "deal": hole.deal,
                "columns": board.columns,
                "waste": board.waste,
                "stock": board.stock,
            }
        )
