"""Where records and settings are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path

from golf_core import Cause, GolfError


class FolderTrouble(Cause):
    NO_SUCH_USER = "GOLF_HOME starts with {user}, but there is no such user; write the whole path"


def data_folder() -> Path:
    """GOLF_HOME, or the platform's data folder. It may not exist yet. Raises `GolfError`."""
    if home := os.environ.get("GOLF_HOME"):
        try:
            return Path(home).expanduser()
        except RuntimeError:
            raise GolfError(FolderTrouble.NO_SUCH_USER, user=Path(home).parts[0]) from None
    return user_data_path("golf-solitaire", appauthor=False)
