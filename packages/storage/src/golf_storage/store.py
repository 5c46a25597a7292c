"""The player's games: begun, continued and counted."""

import time
import uuid
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from golf_core import (
    Course,
    Event,
    Game,
    GolfError,
    Mode,
    Outcome,
    Records,
    State,
    daily_is_practice,
    decode_event,
    fold,
    tally,
)
from golf_storage.database import Database, StoreTrouble
from golf_storage.folder import data_folder
from golf_storage.recorder import Recorder, course_key, daily_key

_outcomes = msgspec.json.Decoder(Outcome)


class SavedGame(Struct, frozen=True):
    """`Game(saved.events)` replays it without touching the records."""

    stream: str
    events: Sequence[Event]
    state: State
    outcome: Outcome | None


class Store:
    """Disk trouble never raises: it goes to `notify`, and play goes on. Use it from one thread."""

    def __init__(
        self,
        notify: Callable[[GolfError], object],
        *,
        folder: Path | None = None,
        today: Callable[[], date] = date.today,
    ) -> None:
        self._database = Database((folder or data_folder()) / "games.sqlite", notify)
        self._today = today
        self._recorders: list[Recorder] = []

    def begin(self, course: Course) -> Game:
        """A new game, saved from now on. A date's daily is one game, so it is reopened instead."""
        if course.daily is not None:
            if daily_is_practice(course.daily, self._today()):
                return self.practice(course)
            if saved := self.daily(course.daily):
                return self.reopen(saved)
        game = self._new_game(course, practice=False)
        self._record(game, Recorder(self._database, game, self._today)).save()
        return game

    def resume(self, course: Course) -> Game:
        """The latest game on this course if it was left unfinished, or else a new one."""
        for saved in self._select("course = ? ORDER BY touched DESC LIMIT 1", course_key(course)):
            if not saved.state.finished:
                return self.reopen(saved)
        return self.begin(course)

    def reopen(self, saved: SavedGame) -> Game:
        game = Game(saved.events, clock=time.monotonic)
        finished = saved.outcome.first_finished if saved.outcome else None
        self._record(game, Recorder(self._database, game, self._today, saved.stream, finished))
        return game

    def practice(self, course: Course) -> Game:
        """A game that is not saved and counts in no record."""
        return self._new_game(course, practice=True)

    def unfinished(self) -> list[SavedGame]:
        """What there is to continue: each mode's latest game if unfinished, the newest first."""
        latest = ", ".join(["(SELECT max(touched) FROM streams WHERE mode = ?)"] * len(Mode))
        return self._select(f"touched IN ({latest}) AND NOT finished ORDER BY touched DESC", *Mode)

    def past_games(self, limit: int, offset: int = 0) -> list[SavedGame]:
        """Games with a finished hole, the newest first."""
        return self._select("outcome NOTNULL ORDER BY touched DESC LIMIT ? OFFSET ?", limit, offset)

    def daily(self, day: date) -> SavedGame | None:
        found = self._select("course = ? ORDER BY outcome ISNULL, touched DESC", daily_key(day))
        return found[0] if found else None

    def records(self) -> Records:
        games: dict[str, Outcome] = {}
        with self._database.guarded():
            query = "SELECT outcome FROM streams WHERE outcome NOTNULL ORDER BY touched"
            for (text,) in self._database.connection().execute(query).fetchall():
                outcome = _outcomes.decode(text)
                if earlier := games.get(outcome.id):  # it was continued in two windows
                    first = min(earlier.first_finished, outcome.first_finished)
                    outcome = replace(outcome, first_finished=first)
                games[outcome.id] = outcome
        return tally(games.values(), self._today())

    def close(self) -> None:
        """Makes a last try at anything that could not be written."""
        self._catch_up()
        self._database.close()

    def _new_game(self, course: Course, *, practice: bool) -> Game:
        id, began = uuid.uuid4().hex, self._today()
        return Game.start(course, id=id, began=began, practice=practice, clock=time.monotonic)

    def _record(self, game: Game, recorder: Recorder) -> Recorder:
        self._catch_up()
        self._recorders = [*(old for old in self._recorders if old.behind), recorder]
        game.subscribe(recorder)
        return recorder

    def _catch_up(self) -> None:
        for recorder in self._recorders:
            if recorder.behind:
                recorder.save()

    def _select(self, where: str, *values: object) -> list[SavedGame]:
        rows, games = [], []
        with self._database.guarded():
            query = f"SELECT stream, outcome FROM streams WHERE {where}"
            rows = self._database.connection().execute(query, values).fetchall()
        for stream, outcome in rows:
            with self._database.guarded():
                games.append(self._load(stream, outcome))
        return games

    def _load(self, stream: str, outcome: str | None) -> SavedGame:
        query = "SELECT event FROM events WHERE stream = ? ORDER BY seq"
        lines = self._database.connection().execute(query, (stream,)).fetchall()
        try:
            events = [decode_event(line) for (line,) in lines]
            state = fold(events)
        except GolfError:
            raise GolfError(StoreTrouble.GAME_DAMAGED, path=self._database.path) from None
        return SavedGame(stream, events, state, _outcomes.decode(outcome) if outcome else None)
