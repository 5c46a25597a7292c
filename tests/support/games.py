"""Short ways to set up positions and games."""

from golf_core import Course, Game, Position, Rule, play_moves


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
