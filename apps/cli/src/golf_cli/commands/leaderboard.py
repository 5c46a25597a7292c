from collections.abc import Sequence
from contextlib import closing

import click

from golf_cli.options import json_option, lang_option, read_source
from golf_cli.output import print_json, report, words
from golf_core import BadInput, Course, read_code, scorecard, share_code
from golf_play import Player, Profile
from golf_play.inbox import read_delivery
from golf_play.leaderboard import Entry, Leaderboard, entries_on, leaderboard, ranked
from golf_play.trouble import Trouble


@click.command("leaderboard")
@click.argument("sources", metavar="[SOURCE]...", nargs=-1)
@json_option
@lang_option
def command(sources: Sequence[str], as_json: bool) -> None:
    """Print everybody's results on each deal, round and daily, best first.

    SOURCE is a chat's export, a message, a share code, a link, a replay file, or - for standard
    input. Nothing of it is kept. With no SOURCE, these are the leaderboards in your records.
    """
    if sources:
        _print_all(_player_given(sources), as_json)
        return
    from golf_storage.settings import load_settings
    from golf_storage.site import profile_of
    from golf_storage.stored_games import StoredGames

    with closing(StoredGames(report)) as games:
        _print_all(Player(games, profile_of(load_settings(report), words().language)), as_json)


def _player_given(sources: Sequence[str]) -> Player:
    player = Player(profile=Profile(words().language))
    for source in sources:
        delivery = read_source(source, read_delivery)
        if delivery.is_records_file:
            raise BadInput(Trouble.RECORDS_ARE_IMPORTED)
        for damaged in delivery.damaged:
            report(damaged.error, damaged.sender or source[:40])
        player.receive(delivery)
    return player


def _print_all(player: Player, as_json: bool) -> None:
    shelf = player.games.shelf()
    # One shelf for each course, so that a long chat is not searched once for every day in it.
    for place, on_course in enumerate(shelf.by_course()):
        course = read_code(on_course.friends[0].code).state.course
        if as_json:
            entries = list(entries_on(course, on_course, player.profile.nickname))
            print_json({**_course_fields(course), "rows": [_row(*row) for row in ranked(entries)]})
        else:
            _print_table(leaderboard(course, on_course, player.profile, None), first=place == 0)


def _course_fields(course: Course) -> dict[str, object]:
    deal = None if course.round else course.deal
    numbers = {"daily": course.daily, "deal": deal, "round": course.round}
    return {"mode": course.mode, **numbers, "rule": course.rule}


def _row(place: int | None, entry: Entry) -> dict[str, object]:
    state, card = entry.state, scorecard(entry.state)
    return {
        "place": place,
        "name": entry.name or None,
        "strokes": card.strokes if card.holes[0].result else None,
        "unaided": state.unaided,
        "code": share_code(state),
    }


def _print_table(board: Leaderboard, *, first: bool) -> None:
    from golf_cli.tables import print_table

    say = words()
    click.echo(board.title if first else f"\n{board.title}")
    headings = (say("leaderboard.name"), say("leaderboard.place"), say("scorecard.result"), "")
    # Not every console has the typographer's minus.
    rows = ((row.name, row.place, row.score.replace("−", "-"), row.help) for row in board.rows)
    print_table(headings, rows)
