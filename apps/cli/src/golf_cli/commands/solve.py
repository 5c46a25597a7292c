import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, nullcontext
from functools import partial

import click

from golf_cli.options import json_option, lang_option, rule_option
from golf_cli.output import print_json, report, words
from golf_cli.solving.answers import answer
from golf_cli.solving.listing import Listing
from golf_cli.solving.targets import Refusal, extent, puzzles
from golf_cli.solving.workers import MAX_WORKERS, cores, in_order
from golf_core import Rule

# About as many deals as can be solved while a process starts.
_DEALS_WORTH_A_WORKER = 32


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

    A TARGET is a deal number, a range such as 1-300, a board file, or - for a board on standard
    input. Results come in the order given. A bad target is reported and the rest are solved; the
    exit status is then 1.

    \b
      golf solve 42
      golf solve 1-1000 --rule wrap --json
      golf solve boards/*.txt
    """
    counts, names = zip(*map(extent, targets), strict=True)
    total = sum(counts)
    workers = min(jobs or cores(), total // _DEALS_WORTH_A_WORKER)
    answers = in_order(partial(answer, rule), puzzles(targets), workers)
    listing = Listing(words(), names)
    show = print_json if as_json else listing.add
    refused = False
    with closing(answers), _progress(total) as advance:
        for found in answers:
            if isinstance(found, Refusal):
                report(found.error, found.target)
                refused = True
            else:
                show(found)
            advance()
    listing.finish()
    if refused:
        raise click.exceptions.Exit(1)


def _progress(total: int) -> AbstractContextManager[Callable[[], None]]:
    if total < _DEALS_WORTH_A_WORKER or not sys.stderr.isatty():
        return nullcontext(lambda: None)
    from golf_cli.solving.progress import progress_bar

    return progress_bar(total)
