"""Answers a question about a page's shelf with a `Player` that lasts for that one question."""

from datetime import datetime

from msgspec import Struct

from golf_core import GolfError, State, read_code
from golf_play.inbox import read_delivery
from golf_play.player import Player
from golf_play.profile import Profile
from golf_play.records_file import read_records_file
from golf_play.saved_games import GamesInMemory
from golf_play.session import requests as ask
from golf_play.session.uploaded_shelf import read_shelf
from golf_play.shelf import Changes
from golf_play.trouble import Trouble


class ShelfAnswer(Struct, frozen=True, omit_defaults=True):
    """The page stores `changes` as they are, and sets the `damaged` entries aside."""

    value: object
    changes: Changes = Changes()
    damaged: dict[str, list[int]] = {}


def about_the_shelf(
    question: ask.AboutTheShelf, upload: bytes, state: State | None, profile: Profile, now: datetime
) -> ShelfAnswer:
    line, _, content = upload.partition(b"\n")
    shelf, damaged = read_shelf(line)
    player = Player(GamesInMemory(shelf), profile, now=lambda: now)
    value = _answer(player, question, state, content)
    after = player.games.shelf()
    return ShelfAnswer(value, Changes() if after is shelf else after.changes_since(shelf), damaged)


def in_hand(state: State | None) -> State:
    if state is None:
        raise GolfError(Trouble.NO_GAME_OPEN)
    return state


def _answer(  # noqa: C901 (one flat case for each request)
    player: Player, question: ask.AboutTheShelf, state: State | None, content: bytes
) -> object:
    match question:
        case ask.StartPage():
            return player.start_page()
        case ask.Report(live):
            return player.report(in_hand(state), live=live)
        case ask.Progress():
            return player.progress()
        case ask.NoteLoss(code, lost):
            player.note_loss(code, lost)
        case ask.PastGames(skip, limit, live):
            return player.past_games(skip, limit, live=live)
        case ask.Receive(live):
            return player.receive(read_delivery(content), live=live)
        case ask.Leaderboard(code, caddie, live):
            course = read_code(code).state.course
            return player.leaderboard(
                course, read_code(caddie).state if caddie else None, live=live
            )
        case ask.Leaderboards(limit, live):
            return player.leaderboards(limit, live=live)
        case ask.Week():
            return player.week()
        case ask.RenameFriend(key, name):
            player.rename_friend(key, name)
        case ask.RemoveFriend(key):
            player.remove_friend(key)
        case ask.ExportRecords():
            return player.export_records()
        case ask.ImportRecords():
            return player.import_records(read_records_file(content))
    return None
