"""Games on their way out, as a message or a file, and on their way in."""

import os
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_documents_path, user_downloads_path

from golf_core import Course, Game, GolfError, State, replay_file
from golf_desktop.broadcast import Broadcast
from golf_desktop.kit.stage import Stage
from golf_storage.files import FileTrouble, detail_of, open_source, write_file
from golf_storage.folder import data_folder
from golf_text import Language, share_text


class Sharing:
    def __init__(
        self, stage: Stage, broadcast: Broadcast, export_page: Callable[[State, Language], bytes]
    ) -> None:
        self._stage, self._broadcast, self._export_page = stage, broadcast, export_page

    def copy_result(self, state: State) -> None:
        stage, server = self._stage, self._broadcast.address
        stage.host.copy(share_text(state, stage.words, server))
        notes = self._broadcast.reach_notes(server) if server else ()
        stage.notify(" ".join([stage.words("action.copied"), *notes]))

    def save_replay(self, game: Game) -> None:
        self._save(game.state.course, ".golf", replay_file(game.events))

    def save_page(self, state: State) -> None:
        """It is saved even if the player has moved on by the time that the review is ready."""
        language = self._stage.words.language
        self._stage.worker.ask(
            object(),
            lambda: self._export_page(state, language),
            lambda page: self._save(state.course, ".html", page),
        )

    def _save(self, course: Course, suffix: str, content: bytes) -> None:
        try:
            path = _unused_path(course, suffix)
            write_file(path, content)
        except GolfError as error:
            self._stage.report(error)
        else:
            self._stage.notify(self._stage.words("desktop.saved", path=path))


def read_shared(source: str) -> State:
    """From a code, a link, a message, or a file's name as a file manager copies it."""
    source = source.strip().strip("\"'")
    if source.startswith("file://"):
        from urllib.request import url2pathname

        source = url2pathname(urlsplit(source).path)
    return open_source(os.path.expanduser(source) if source[:2] == "~/" else source).state  # noqa: PTH111


def replay_folder() -> Path:
    """Where people look for their own files, unless GOLF_HOME asks for everything in one place."""
    if os.environ.get("GOLF_HOME"):
        return data_folder() / "replays"
    return user_documents_path() / "Golf Solitaire"


def recent_replays(limit: int) -> list[Path]:
    """The newest that were saved here or downloaded from a friend."""
    found = sorted(_dated_replays(replay_folder(), user_downloads_path()), reverse=True)
    return [path for _, path in found[:limit]]


def _dated_replays(*folders: Path) -> Iterator[tuple[float, Path]]:
    for folder in folders:
        try:
            yield from ((path.lstat().st_mtime, path) for path in folder.glob("*.golf"))
        except OSError:
            continue


def _unused_path(course: Course, suffix: str) -> Path:
    folder = replay_folder()
    name = f"golf-{course.mode}-{course.daily or course.round or course.deal or 'board'}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = (folder / f"{name}{f' ({n})' if n > 1 else ''}{suffix}" for n in count(1))
        return next(path for path in paths if not path.exists())
    except OSError as error:
        raise GolfError(FileTrouble.CANNOT_WRITE, detail=detail_of(error)) from None
