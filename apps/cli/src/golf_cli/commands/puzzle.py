import click

from golf_cli.options import json_option, lang_option
from golf_cli.output import print_json, words
from golf_play.puzzles import numbered_puzzle


@click.command("puzzle")
@click.argument("number", type=int)
@json_option
@lang_option
def command(number: int, as_json: bool) -> None:
    """Print a puzzle from the range.

    A puzzle is one turn: play as far as you think right, then draw. Columns list the buried card
    first, and the stock is sorted. With --json, "answers" is every right turn, as moves.
    """
    puzzle, say = numbered_puzzle(number), words()
    start = puzzle.start
    if as_json:
        cards = {"columns": start.columns, "waste": start.top, "stock": start.stock}
        about = {"answers": puzzle.answers, "theme": puzzle.theme, "level": puzzle.level}
        print_json({"number": number, "rule": puzzle.rule, **cards, **about})
        return
    name, level = say("range.puzzle", number=number), say("range.level", level=puzzle.level)
    click.echo(f"{name} · {level} · {say(f'rule.{puzzle.rule}')}")
    for column, ranks in enumerate(start.columns, start=1):
        click.echo(f"{column}: {' '.join(ranks) or '-'}")
    click.echo(f"{say('table.waste')}: {start.top}")
    click.echo(f"{say('range.stock')}: {' '.join(start.stock)}")
    click.echo(say("range.ask"))
