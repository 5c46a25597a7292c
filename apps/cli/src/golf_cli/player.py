"""The player whose records are in the data folder, as a command meets them."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager

import click

from golf_cli.output import report, words
from golf_core import GolfError
from golf_play import Player, Profile
from golf_play.journal.lines import is_intact
from golf_storage.stored_games import StoredGames

_A_FRIENDS = b'"kind":"friend-result"'


class OwnGames(StoredGames):
    """Leaves out friends' results, which are most of a long journal, unless they are damaged."""

    def __init__(self, notify: Callable[[GolfError], object]) -> None:
        super().__init__(notify)
        self._own: list[bytes] = []
        self._sifted = 0

    def read(self, skip: int = 0) -> Sequence[bytes]:
        lines = super().read(self._sifted)
        self._sifted += len(lines)
        self._own += (line for line in lines if not (_A_FRIENDS in line and is_intact(line)))
        return self._own[skip:]


@contextmanager
def own_player(
    profile: Profile | None = None,
    notify: Callable[[GolfError], object] = report,
    store: type[StoredGames] = StoredGames,
) -> Iterator[Player]:
    # Reading a long journal makes many objects and no garbage, so collecting only slows it.
    gc.disable()
    try:
        with closing(store(notify)) as games:
            yield Player(games, profile or Profile(words().language))
    finally:
        gc.enable()


@contextmanager
def player_with_records(store: type[StoredGames] = StoredGames) -> Iterator[Player]:
    """Ends the command if trouble left no records to read, since zeros would pass for the truth."""
    troubles: list[GolfError] = []

    def notify(trouble: GolfError) -> None:
        troubles.append(trouble)
        report(trouble)

    with own_player(notify=notify, store=store) as player:
        if not player.context.journal.lines and troubles:
            raise click.exceptions.Exit(1)
        yield player


def own_profile() -> Profile:
    # The settings are slow to import, and few commands need them.
    from golf_storage.settings import load_settings
    from golf_storage.site import profile_of

    return profile_of(load_settings(report), words().language)
