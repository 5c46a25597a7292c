"""Where programs written against the first release find a player's games."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from golf_core import GolfError
from golf_storage.compat.first_store import FirstStore, SavedGame
from golf_storage.stored_games import StoredGames

__all__ = ["SavedGame", "Store"]


class Store(FirstStore):
    def __init__(
        self,
        notify: Callable[[GolfError], object],
        *,
        folder: Path | None = None,
        today: Callable[[], date] = date.today,
        games: StoredGames | None = None,
    ) -> None:
        super().__init__(games or StoredGames(notify, folder), today)
