from datetime import date

import click

from golf_cli.options import Day, json_option, lang_option
from golf_cli.output import print_json, words
from golf_solver import daily_course


@click.command("daily")
@click.argument("day", metavar="[DATE]", type=Day(), default="today")
@json_option
@lang_option
def command(day: date, as_json: bool) -> None:
    """Print the number of a date's daily deal.

    It is the same for everyone, and it can be cleared. DATE is written year first, like
    2026-12-25, or as yesterday. It is today if left out.
    """
    course, say = daily_course(day), words()
    if as_json:
        print_json({"date": day, "deal": course.deal})
        return
    click.echo(f"{say.course(course)} · {say('course.deal', number=course.deal)}")
    click.echo(say("solve.play-daily", command=f"golf play --daily {day}"))
