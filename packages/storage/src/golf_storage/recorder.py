"""The subscriber that writes a game's events to the database as they happen."""

import secrets
import sqlite3
from collections.abc import Callable
from datetime import date

import msgspec

from golf_core import Course, Event, Game, State, board_text, encode_event, outcome_of
from golf_storage.database import Database


def daily_key(day: date) -> str:
    return f"daily {day}"


def course_key(course: Course) -> str:
    if course.daily is not None:
        return daily_key(course.daily)
    return f"{course.mode} {course.rule} {course.round or course.deal or board_text(course.board)}"


class Recorder:
    """Events that could not be written are written with the next one."""

    def __init__(
        self,
        database: Database,
        game: Game,
        today: Callable[[], date],
        stream: str | None = None,
        first_finished: date | None = None,
    ) -> None:
        self._database, self._today = database, today
        self._events, self._state = list(game.events), game.state
        self._stream, self._written = (stream, len(self._events)) if stream else ("", 0)
        self._first_finished = first_finished

    @property
    def behind(self) -> bool:
        return self._written < len(self._events)

    def __call__(self, event: Event, state: State) -> None:
        self._events.append(event)
        self._state = state
        if self._first_finished is None and state.hole.finished:
            self._first_finished = self._today()
        self.save()

    def save(self) -> None:
        with self._database.guarded():
            with self._database.transaction() as connection:
                stream = self._write(connection)
            self._stream, self._written = stream, len(self._events)

    def _write(self, connection: sqlite3.Connection) -> str:
        stream, written = self._stream, self._written
        stored = connection.execute("SELECT length FROM streams WHERE stream = ?", (stream,))
        if stored.fetchone() != (written,):
            # The game is new, or the file is, or another window moved in this same game. In a
            # stream of its own nothing is lost, and records still count the game's id once.
            stream, written = secrets.token_hex(8), 0
        rows = ((stream, e.seq, encode_event(e).decode()) for e in self._events[written:])
        connection.executemany("INSERT INTO events VALUES (?, ?, ?)", rows)
        state = self._state
        outcome = outcome_of(state, self._first_finished) if self._first_finished else None
        connection.execute(
            "REPLACE INTO streams VALUES"
            " (?, ?, ?, ?, ?, ?, (SELECT coalesce(max(touched), 0) + 1 FROM streams))",
            (
                stream,
                state.course.mode.value,
                course_key(state.course),
                len(self._events),
                state.finished,
                outcome and msgspec.json.encode(outcome).decode(),
            ),
        )
        return stream
