from contextlib import closing

import click

from golf_cli.options import json_option, lang_option
from golf_cli.output import print_json, words
from golf_core import GolfError, Records
from golf_text import Words

_HEADINGS = (
    "rule.title",
    "records.played",
    "records.cleared",
    "records.best",
    "records.best-round",
)
_RECENT_DAILIES = 14


@click.command("stats")
@json_option
@lang_option
def command(as_json: bool) -> None:
    """Print your records and attendance."""
    from golf_storage.store import Store

    troubles: list[GolfError] = []
    with closing(Store(troubles.append)) as store:
        records = store.records()
    if troubles:  # zeros would pass for the truth
        raise troubles[0]
    if as_json:
        print_json(records)
    else:
        _print_records(records, words())


def _print_records(records: Records, say: Words) -> None:
    from golf_cli.tables import print_table

    rows = [
        (say(f"rule.{rule}"), record.played, record.cleared, record.best, record.best_round)
        for rule, record in records.rules.items()
    ]
    print_table([say(key) for key in _HEADINGS], rows)
    dailies = say("cli.dailies", count=len(records.attendance))
    streak = say("records.streak", count=records.streak)
    click.echo(f"\n{say('records.attendance')}: {dailies} · {streak}")
    for day in records.attendance[-_RECENT_DAILIES:]:
        click.echo(f"  {day}  {say('records.late' if day in records.late else 'records.on-time')}")
