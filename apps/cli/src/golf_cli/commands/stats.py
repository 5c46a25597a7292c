from collections.abc import Sequence

import click
import msgspec

from golf_cli.options import json_option, lang_option
from golf_cli.output import print_json, words
from golf_cli.player import OwnGames, player_with_records
from golf_play.caddie import spoken
from golf_play.journal.games import Games
from golf_play.records.progress import Progress, progress
from golf_text import Words

_RECENT_DAILIES, _RECENT_HOLES = 14, 20


@click.command("stats")
@json_option
@lang_option
def command(as_json: bool) -> None:
    """Print your records and calendar."""
    with player_with_records(OwnGames) as player:
        me = player.context
        figures = progress(me.journal, me.today)
    if as_json:
        print_json(_fields(figures))
    else:
        _print_scores(figures, words())
        _print_attendance(figures, me.journal.games, words())


def _fields(progress: Progress) -> dict[str, object]:
    fields = msgspec.to_builtins(progress.records)
    for rule, figures in progress.rules.items():
        fields["rules"][rule] |= msgspec.to_builtins(figures)
    return {**fields, "best_streak": progress.best_streak, "handicap": progress.handicap.strokes}


def _print_scores(progress: Progress, say: Words) -> None:
    from golf_cli.tables import print_table

    records, rules = progress.records.rules.values(), progress.rules.values()
    first = say("score.first-go")
    rows: dict[str, Sequence[object]] = {
        say("records.played"): [record.played for record in records],
        say("records.cleared"): [record.cleared for record in records],
        say("records.best"): [record.best for record in records],
        say("records.best-round"): [record.best_round for record in records],
        say("progress.average"): [rule.average for rule in rules],
        say("figure.longest-run"): [rule.longest_run or None for rule in rules],
        f"{first}: {say('records.played')}": [rule.first_goes.played for rule in rules],
        f"{first}: {say('records.cleared')}": [rule.first_goes.cleared for rule in rules],
        f"{first}: {say('records.best')}": [rule.first_goes.best for rule in rules],
        f"{first}: {say('progress.average')}": [rule.first_goes.average for rule in rules],
    }
    names = [say(f"rule.{rule}") for rule in progress.rules]
    print_table([say("rule.title"), *names], ((name, *row) for name, row in rows.items()))
    for name, rule in zip(names, rules, strict=True):
        if rule.recent:
            to_par = (f"{strokes - rule.par:+}" for strokes in rule.recent[-_RECENT_HOLES:])
            click.echo(f"\n{say('cli.recent', rule=name)}: {' '.join(to_par)}")
    if progress.handicap.strokes is not None:
        click.echo(f"\n{spoken(say, *progress.handicap.says)}")


def _print_attendance(progress: Progress, games: Games, say: Words) -> None:
    records = progress.records
    figures = (
        say("cli.dailies", count=len(records.attendance)),
        say("records.streak", count=records.streak),
        say("cli.best-streak", count=progress.best_streak),
    )
    click.echo(f"\n{say('records.attendance')}: {' · '.join(figures)}")
    for day in records.attendance[-_RECENT_DAILIES:]:
        if record := games.daily(day):
            on_time = say("records.late" if day in records.late else "records.on-time")
            click.echo(f"  {day}  {on_time}  {say('score.strokes', count=record.strokes[0])}")
