"""Games on their way out, as a message or a file, and on their way in."""

import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from platformdirs import user_documents_path, user_downloads_path

from golf_core import Course, Game, GolfError, State, replay_file
from golf_desktop import clipboard
from golf_storage.files import FileTrouble, detail_of, open_source, write_file
from golf_storage.folder import data_folder
from golf_text import share_text

if TYPE_CHECKING:
    from golf_desktop.app import App


def copy_result(app: "App", state: State) -> None:
    server = app.broadcast.address
    clipboard.write(app.window, share_text(state, app.words, server))
    app.notify(
        " ".join([app.words("action.copied"), *(reach_notes(app, server) if server else ())])
    )


def reach_notes(app: "App", link: str) -> Iterator[str]:
    """What a player should know before sending a link: where, and for how long, it works."""
    from golf_live import Reach, reach_of

    if (reach := reach_of(link)) is not Reach.INTERNET:
        yield app.words(f"reach.{reach}")
    if not app.broadcast.server:
        yield app.words("reach.while-open")


def save_replay(app: "App", game: Game) -> None:
    _save(app, game.state.course, ".golf", replay_file(game.events))


def save_page(app: "App", state: State) -> None:
    """It is saved even if the player has moved on by the time that the review is ready."""
    language = app.words.language
    app.worker.ask(
        object(),
        lambda: app.services.export_page(state, language),
        lambda page: _save(app, state.course, ".html", page),
    )


def open_shared(app: "App", source: str) -> None:
    try:
        app.offer(read_shared(source))
    except GolfError as error:
        app.report(error)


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


def _save(app: "App", course: Course, suffix: str, content: bytes) -> None:
    try:
        path = _unused_path(course, suffix)
        write_file(path, content)
    except GolfError as error:
        app.report(error)
    else:
        app.notify(app.words("desktop.saved", path=path))


def _unused_path(course: Course, suffix: str) -> Path:
    folder = replay_folder()
    name = f"golf-{course.mode}-{course.daily or course.round or course.deal or 'board'}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = (folder / f"{name}{f' ({n})' if n > 1 else ''}{suffix}" for n in count(1))
        return next(path for path in paths if not path.exists())
    except OSError as error:
        raise GolfError(FileTrouble.CANNOT_WRITE, detail=detail_of(error)) from None
