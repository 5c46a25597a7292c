"""One page's game. The page keeps the log; a session only folds it and judges what comes next."""

import asyncio
from collections.abc import Callable, Sequence
from datetime import date
from io import BytesIO

from golf_core import (
    Event,
    Game,
    GolfError,
    Illegal,
    IllegalMove,
    NextHole,
    decode_event,
    player_view,
)
from golf_server.play.messages import GoOn, Intention, Opening, Reopen, Resume
from golf_server.play.openings import open_game
from golf_server.play.replies import Update
from golf_server.play.results import result_of_game
from golf_server.play.solver_queue import Solve
from golf_server.play.trouble import Trouble

# A few milliseconds of folding, after which other players have their turn.
_EVENTS_A_TURN = 250


class Session:
    """Every method raises `GolfError` for a refusal. `opened` hears of each game taken up."""

    def __init__(self, solve: Solve, max_events: int, opened: Callable[[Game], object]) -> None:
        self._solve, self._max_events, self._opened = solve, max_events, opened
        self._first_finished: date | None = None
        self.game: Game | None = None

    async def begin(self, ask: Opening, today: date) -> Update:
        game = await open_game(ask, today, self._solve)
        self._take_up(game, ask.result.outcome.first_finished if isinstance(ask, Reopen) else None)
        return self._update(game, game.events, today)

    async def resume(self, ask: Resume, log: bytes, today: date) -> Update:
        # Intentions may be on their way behind this log. If it fails, they must reach no game.
        self.game = None
        lines = BytesIO(log)
        game = Game([decode_event(lines.readline())])
        for count, line in enumerate(lines, start=1):
            self._append(game, decode_event(line))
            if count % _EVENTS_A_TURN == 0:
                await asyncio.sleep(0)
        self._take_up(game, ask.first_finished)
        return self._update(game, [], today)

    def intend(self, ask: Intention, today: date) -> Update:
        game = self.game
        if game is None:
            raise GolfError(Trouble.NO_GAME_OPEN)
        if isinstance(ask, GoOn):
            course = game.state.upcoming()
            self._append(
                game, NextHole(seq=ask.seq, ms=ask.ms, deal=course.deal, board=course.board)
            )
        else:
            self._append(game, ask)
        return self._update(game, [game.state.last], today)

    def _append(self, game: Game, event: Event) -> None:
        if game.state.seq + 1 >= self._max_events:
            raise IllegalMove(Illegal.TOO_MANY_EVENTS, limit=self._max_events)
        game.append(event)

    def _take_up(self, game: Game, first_finished: date | None) -> None:
        self.game, self._first_finished = game, first_finished
        self._opened(game)

    def _update(self, game: Game, events: Sequence[Event], today: date) -> Update:
        state, result = game.state, None
        if state.hole.finished:
            self._first_finished = self._first_finished or today
            result = result_of_game(state, self._first_finished)
        return Update(list(events), player_view(state), result)
