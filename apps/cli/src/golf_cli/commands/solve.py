import signal
import sys
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from typing import TypeAlias

import click

from golf_cli.looks import look_at
from golf_cli.options import json_option, lang_option, rule_option
from golf_cli.output import print_json, report, words
from golf_cli.solving.answers import Answer, answer
from golf_cli.solving.listing import Listing
from golf_cli.solving.targets import Puzzle, Refusal, extent, puzzles
from golf_cli.solving.workers import MAX_WORKERS, cores, in_order
from golf_core import Rule

# About as many deals as can be solved while a process starts.
_DEALS_WORTH_A_WORKER = 32
# More than this is a survey, whose lines nobody learns.
_DEALS_LOOKED_AT = 100

_Answers: TypeAlias = Generator[Answer | Refusal, None, None]


@click.command("solve")
@click.argument("targets", metavar="TARGET...", nargs=-1, required=True)
@rule_option
@click.option(
    "--jobs",
    type=click.IntRange(1, MAX_WORKERS),
    metavar="N",
    help="Use at most N cores, instead of all.",
)
@json_option
@lang_option
def command(targets: tuple[str, ...], rule: Rule, jobs: int | None, as_json: bool) -> None:
    """Find a deal's fewest strokes, and a line that reaches them.

    A TARGET is a deal number, a range such as 1-300, a list such as 1,2,3, a board file, or - for a
    board on standard input. Results come in the order given. A bad target is reported and the rest
    are solved; the exit status is then 1.

    \b
      golf solve 42
      golf solve 1-1000 --rule wrap --json
      golf solve boards/*.txt
    """
    # Told to stop, as by `timeout`, it still ends its workers and gives the cursor back.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    counts, names = zip(*map(extent, targets), strict=True)
    total = sum(counts)
    workers = min(jobs or cores(), total // _DEALS_WORTH_A_WORKER)
    answers = in_order(partial(answer, rule), _looked_at(puzzles(targets), total), workers)
    listing = Listing(words(), names)
    show = print_json if as_json else listing.add
    refused = False
    with closing(answers), closing(_tracked(answers, total)) as tracked:
        for found in tracked:
            if isinstance(found, Refusal):
                report(found.error, found.target)
                refused = True
            else:
                show(found)
    listing.finish()
    if refused:
        raise click.exceptions.Exit(1)


def _looked_at(asked: Iterator[Puzzle | Refusal], total: int) -> Iterator[Puzzle | Refusal]:
    if total > _DEALS_LOOKED_AT:
        return asked
    listed = list(asked)
    look_at(each.board for each in listed if isinstance(each, Puzzle))
    return iter(listed)


def _tracked(answers: _Answers, total: int) -> _Answers:
    if total < _DEALS_WORTH_A_WORKER or not sys.stderr.isatty():
        return answers
    from golf_cli.solving.progress import with_progress_bar

    return with_progress_bar(answers, total)
