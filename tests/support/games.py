"""Short ways to set up positions and games."""

from golf_core import Course, Game, Position, Rule, play_moves, share_code
from golf_solver import solve


def position_of(columns, waste, stock="", rule=Rule.STANDARD):
    """Columns are written "JD 5H / 2D", buried card first; those left out are empty."""
    piles = [tuple(column.split()) for column in columns.split("/")]
    piles += [()] * (7 - len(piles))
    return Position(rule, tuple(piles), tuple(waste.split()), tuple(stock.split()))


def game_of(course, moves="", rule=Rule.STANDARD, **start):
    """`course` is a Course or a deal number."""
    game = Game.start(Course.of_deal(course, rule) if isinstance(course, int) else course, **start)
    play_moves(game, moves)
    return game


def finish_hole(game):
    """Always takes the first legal move."""
    while not game.state.hole.finished:
        game.move(game.state.position.legal_moves()[0])
    return game


def finish(game):
    while not finish_hole(game).state.finished:
        game.next_hole()
    return game


def eight_under():
    """A whole round with every kind of mark: 3, 6, -2, 5, 8, 4, 1, 7 and 5 strokes."""
    holes = [
        "dd2d5d4541d64352463d211dd3d1d33174d72d5d6d662d5d",
        "d313dd6372716331ddd712d4166d7546dd4d2dd4d22dd",
        "7227dd353d15d32dd47251d4476d1d56d3414d76dd36256d1",
        "d5d6ddd72625412d746d1ddd7631d1332d65dd324dd454",
        "2d27dd15151742d51d6d13223dd54dd53d6d63d3ddd",
        "4dd77d47315d5d15d33462375d6d541d11dddd2422d32dd",
        "d2d523d5d7562d3723d6115376434dd1146d21d54d74d6dddd",
        "144ddd6d12623d273d5d1d55d1546d362631d7ddd3dd",
        "d27726d6d2d1455231ddd3465d7d11d1dd6d5d243d335d",
    ]
    return game_of(Course.of_round(2), "/".join(holes))


def moves_of(game):
    return "/".join("".join(hole.moves) for hole in game.state.holes)


def best_moves(course):
    """The solver's line on a single hole."""
    return "".join(solve(game_of(course).state.position).moves)


def first_legal_moves(course):
    return moves_of(finish(game_of(course)))


def code_of(course, moves):
    return share_code(game_of(course, moves).state)
