"""Where records and settings are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """GOLF_HOME, or the platform's data folder. It may not exist yet."""
    if home := os.environ.get("GOLF_HOME"):
        return Path(home).expanduser()
    return user_data_path("golf-solitaire", appauthor=False)
