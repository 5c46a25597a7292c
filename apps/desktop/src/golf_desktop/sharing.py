"""Games on their way out, as a message or a file, and on their way in."""

import os
from collections.abc import Iterator
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path

from platformdirs import user_documents_path, user_downloads_path

from golf_core import Course, Game, GolfError, State, replay_file
from golf_desktop.broadcast import Broadcast
from golf_desktop.caddie_queue import CaddieQueue
from golf_desktop.kit.stage import Stage
from golf_desktop.services import Services
from golf_play.caddie import Question
from golf_play.sharing import Message
from golf_storage.files import FileTrouble, detail_of, write_file
from golf_storage.folder import data_folder

_TO_OPEN = ("*.golf", "golf-records*.json", "KakaoTalk*.txt", "KakaoTalk*.csv", "WhatsApp Chat*")


class Sharing:
    def __init__(
        self, stage: Stage, broadcast: Broadcast, caddie: CaddieQueue, services: Services
    ) -> None:
        self._stage, self._broadcast = stage, broadcast
        self._caddie, self._services = caddie, services

    def copy(self, message: Message) -> None:
        words, broadcast = self._stage.words, self._broadcast
        self._stage.host.copy(message.text)
        notes = [words("action.copied"), message.note]
        own = "" if broadcast.server else broadcast.address
        if own and message.link and message.link.startswith(own):
            notes.append(words("reach.while-open"))
        self._stage.notify(" ".join(filter(None, notes)))

    def save_records(self, text: str, today: date) -> None:
        self._save(f"golf-records-{today}", ".json", text.encode())

    def save_replay(self, game: Game) -> None:
        self._save(_name_of(game.state.course), ".golf", replay_file(game.events))

    def save_page(self, state: State) -> None:
        """It is saved even if the player has moved on by the time that the review is ready."""
        language, reviewed = self._stage.words.language, self._services.export_reviewed
        save = partial(self._save, _name_of(state.course), ".html")
        make = partial(self._stage.worker.ask, object())
        if reviewed is None:
            make(partial(self._services.export_page, state, language), save)
            return
        questions = [Question.of(hole) for hole in state.holes]
        self._caddie.ask(
            questions, lambda reviews: make(partial(reviewed, state, language, reviews), save)
        )
        if self._caddie.busy:
            self._stage.notify(self._stage.words("caddie.working"))

    def _save(self, name: str, suffix: str, content: bytes) -> None:
        try:
            path = _unused_path(name, suffix)
            write_file(path, content)
        except GolfError as error:
            self._stage.report(error)
        else:
            self._stage.notify(self._stage.words("desktop.saved", path=path))


def replay_folder() -> Path:
    """Where people look for their own files, unless GOLF_HOME asks for everything in one place."""
    if os.environ.get("GOLF_HOME"):
        return data_folder() / "replays"
    return user_documents_path() / "Golf Solitaire"


def recent_replays(limit: int) -> list[Path]:
    """The newest replays, records files and chats that were saved here or downloaded."""
    found = sorted(_dated_replays(replay_folder(), user_downloads_path()), reverse=True)
    return [path for _, path in found[:limit]]


def _dated_replays(*folders: Path) -> Iterator[tuple[float, Path]]:
    for folder in folders:
        try:
            paths = (path for pattern in _TO_OPEN for path in folder.glob(pattern))
            yield from ((path.lstat().st_mtime, path) for path in paths)
        except OSError:
            continue


def _name_of(course: Course) -> str:
    return f"golf-{course.mode}-{course.daily or course.round or course.deal or 'board'}"


def _unused_path(name: str, suffix: str) -> Path:
    folder = replay_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = (folder / f"{name}{f' ({n})' if n > 1 else ''}{suffix}" for n in count(1))
        return next(path for path in paths if not path.exists())
    except OSError as error:
        raise GolfError(FileTrouble.CANNOT_WRITE, detail=detail_of(error)) from None
