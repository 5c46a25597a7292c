from collections.abc import Sequence
from contextlib import closing

import click
import msgspec

from golf_cli.options import json_option, lang_option
from golf_cli.output import print_json, report, words
from golf_core import GolfError
from golf_play import Player
from golf_play.caddie import spoken
from golf_play.progress import Progress
from golf_text import Words

_RECENT_DAILIES, _RECENT_HOLES = 14, 20


@click.command("stats")
@json_option
@lang_option
def command(as_json: bool) -> None:
    """Print your records and attendance."""
    from golf_storage.stored_games import StoredGames

    troubles: list[GolfError] = []
    with closing(StoredGames(troubles.append)) as games:
        progress, is_empty = Player(games).progress(), not games.shelf().results
    for trouble in troubles:
        report(trouble)
    if troubles and is_empty:  # zeros would pass for the truth
        raise click.exceptions.Exit(1)
    if as_json:
        print_json(_fields(progress))
    else:
        _print_scores(progress, words())
        _print_attendance(progress, words())


def _fields(progress: Progress) -> dict[str, object]:
    fields = msgspec.to_builtins(progress.records)
    for rule, figures in progress.rules.items():
        fields["rules"][rule] |= msgspec.to_builtins(figures)
    return {**fields, "best_streak": progress.best_streak, "handicap": progress.handicap.strokes}


def _print_scores(progress: Progress, say: Words) -> None:
    from golf_cli.tables import print_table

    records, rules = progress.records.rules.values(), progress.rules.values()
    unaided = say("score.unaided")
    rows: dict[str, Sequence[object]] = {
        say("records.played"): [record.played for record in records],
        say("records.cleared"): [record.cleared for record in records],
        say("records.best"): [record.best for record in records],
        say("records.best-round"): [record.best_round for record in records],
        say("progress.average"): [rule.average for rule in rules],
        say("figure.longest-run"): [rule.longest_run or None for rule in rules],
        f"{unaided}: {say('records.played')}": [rule.unaided.played for rule in rules],
        f"{unaided}: {say('records.cleared')}": [rule.unaided.cleared for rule in rules],
        f"{unaided}: {say('records.best')}": [rule.unaided.best for rule in rules],
        f"{unaided}: {say('progress.average')}": [rule.unaided.average for rule in rules],
    }
    names = [say(f"rule.{rule}") for rule in progress.rules]
    print_table([say("rule.title"), *names], ((name, *row) for name, row in rows.items()))
    for name, rule in zip(names, rules, strict=True):
        if rule.recent:
            to_par = (f"{strokes - rule.par:+}" for strokes in rule.recent[-_RECENT_HOLES:])
            click.echo(f"\n{say('cli.recent', rule=name)}: {' '.join(to_par)}")
    if progress.handicap.strokes is not None:
        click.echo(f"\n{spoken(say, *progress.handicap.says)}")


def _print_attendance(progress: Progress, say: Words) -> None:
    records = progress.records
    figures = (
        say("cli.dailies", count=len(records.attendance)),
        say("records.streak", count=records.streak),
        say("cli.best-streak", count=progress.best_streak),
    )
    click.echo(f"\n{say('records.attendance')}: {' · '.join(figures)}")
    for day in [day for day in progress.days if day.strokes is not None][-_RECENT_DAILIES:]:
        on_time = say("records.late" if day.late else "records.on-time")
        click.echo(f"  {day.day}  {on_time}  {say('score.strokes', count=day.strokes)}")
