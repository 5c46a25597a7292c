"""Games on their way out, as a message or a file, and on their way in."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import Literal

from platformdirs import user_documents_path, user_downloads_path

from golf_core import Course, GolfError, State, replay_file
from golf_desktop.broadcast import Broadcast
from golf_desktop.kit.stage import Stage
from golf_desktop.services import Services
from golf_play import Player
from golf_play.commands import ReviewPage
from golf_play.views import Message
from golf_solver import CaddieReview
from golf_storage.files import FileTrouble, detail_of, write_file
from golf_storage.folder import data_folder

_TO_OPEN = ("*.golf", "golf-records*.json", "KakaoTalk*.txt", "KakaoTalk*.csv", "WhatsApp Chat*")


class Sharing:
    def __init__(
        self, stage: Stage, broadcast: Broadcast, player: Player, services: Services
    ) -> None:
        self._stage, self._broadcast = stage, broadcast
        self._player, self._services = player, services

    def copy(self, message: Message) -> None:
        words, broadcast = self._stage.words, self._broadcast
        self._stage.host.copy(message.text)
        notes = [words("action.copied"), message.note]
        own = "" if broadcast.server else broadcast.address
        if own and message.link and message.link.startswith(own):
            notes.append(words("reach.while-open"))
        self._stage.notify(" ".join(filter(None, notes)))

    def save_text(self, name: str, text: str) -> None:
        self._save(Path(name).stem, Path(name).suffix, text.encode())

    def save_game(self, form: Literal["replay", "page"]) -> None:
        """A page is saved even if the player has moved on by the time that its review is ready."""
        if form == "page":
            command = ReviewPage(caddie=self._services.export_reviewed is not None)
            if not self._player.ask(command, self._save_page, self._stage.report).ended:
                self._stage.notify(self._stage.words("caddie.working"))
        elif game := self._player.game:
            self._save(_name_of(game.state.course), ".golf", replay_file(game.events))

    def _save_page(self, reviewed: tuple[State, Sequence[CaddieReview]]) -> None:
        (state, reviews), language = reviewed, self._stage.words.language
        export = partial(self._services.export_page, state, language)
        if self._services.export_reviewed:
            export = partial(self._services.export_reviewed, state, language, reviews)
        self._stage.work(export, partial(self._save, _name_of(state.course), ".html"))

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
