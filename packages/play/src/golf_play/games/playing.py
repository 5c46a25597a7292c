"""Commands about the game in hand, and what the journal adds to its table."""

from typing import Literal, TypeAlias

import msgspec
from msgspec.structs import replace

from golf_core import (
    Drew,
    Event,
    Game,
    Hinted,
    Move,
    NextHole,
    Played,
    Redid,
    Restarted,
    Undid,
    replay_file,
)
from golf_play import commands
from golf_play.context import Context
from golf_play.first_go import cards_of, is_on_first_go
from golf_play.friends.rival import rival
from golf_play.games.openings import another_like
from golf_play.jobs import Lane, job
from golf_play.views import Stakes
from golf_solver import Hint, both_hints
from golf_solver.hints import way_back

# The event that a page would like appended, with the `seq` that it expects.
Intention: TypeAlias = Played | Drew | Undid | Redid | Restarted | Hinted

# Writing out fewer events takes about a millisecond, which is not worth a worker's time.
_SHORT_LOG = 500


def intend(me: Context, event: Intention) -> Game:
    me.in_hand.append(event)
    return me.in_hand


def go_on(me: Context, command: commands.GoOn) -> Game:
    hole = me.in_hand.state.upcoming()
    me.in_hand.append(NextHole(seq=command.seq, ms=command.ms, deal=hole.deal, board=hole.board))
    return me.in_hand


async def advise(me: Context, command: commands.Advise) -> Hint:
    hole = me.in_hand.state.hole
    first, second = await job(Lane.HINT, both_hints, hole.position, shared=True)
    hint = first if hole.hint is None else second
    if hint.clearable:
        return hint
    return replace(hint, undos=await job(Lane.HINT, way_back, hole.positions, shared=True))


async def save(me: Context, command: commands.Save) -> str:
    events = me.in_hand.events
    # Pickling a long log would hold a server up forty times as long as this.
    log = msgspec.json.encode(events)
    return (
        await job(Lane.SOLVER, _replay_text, log) if len(events) > _SHORT_LOG else _replay_text(log)
    )


def stakes(me: Context) -> Stakes:
    state = me.in_hand.state
    hole, alive = state.hole, is_on_first_go(me, state)
    costs: dict[Literal["hint", "undo", "restart"], bool] = {
        "hint": True,
        "undo": hole.moves[-1:] == (Move.DRAW,),
        "restart": Move.DRAW in hole.moves,
    }
    first = me.journal.stocks.first_go(cards_of(hole))
    stands = first is not None and (first.game, first.moves) == (
        state.start.id,
        "".join(hole.moves),
    )
    costly = tuple(press for press, costs_it in costs.items() if alive and costs_it)
    return Stakes(alive or stands, costly, rival(me, state), another_like(state))


def _replay_text(log: bytes) -> str:
    return replay_file(msgspec.json.decode(log, type=list[Event])).decode()
