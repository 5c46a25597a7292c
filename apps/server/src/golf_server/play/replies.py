"""The server's frames on `/ws/play`. Text goes in both languages, for the page to choose from."""

import asyncio
from collections.abc import AsyncIterator, Callable

import msgspec
from msgspec import Struct

from golf_core import Event, GolfError, View
from golf_server.peer import Peer
from golf_server.play.results import GameResult
from golf_text import Language, Words

_FRAGMENT = 32 * 1024
_BREATH = 0.01


class Update(Struct, frozen=True, omit_defaults=True):
    """The events for the page to add to its log, and where the game then stands."""

    events: list[Event]
    view: View
    result: GameResult | None = None


def in_both_languages(say: Callable[[Words], str]) -> dict[Language, str]:
    return {language: say(Words(language)) for language in Language}


def answer_frame(id: int, answer: object) -> bytes:
    return msgspec.json.encode({"id": id, "answer": answer})


def refusal_frame(id: int | None, error: GolfError) -> bytes:
    reason = in_both_languages(lambda words: words.error(error))
    refusal = {"cause": error.cause.name.lower(), "reason": reason}
    return msgspec.json.encode({"id": id, "refusal": refusal})


async def send(peer: Peer, frame: bytes) -> None:
    await peer.send(frame if len(frame) <= _FRAGMENT else _fragments(peer, frame), text=True)


async def _fragments(peer: Peer, frame: bytes) -> AsyncIterator[bytes]:
    """A long answer goes as fast as it is read; all at once, it would pass for a stalled reader."""
    for start in range(0, len(frame), _FRAGMENT):
        while peer.transport.get_write_buffer_size() and not peer.transport.is_closing():
            await asyncio.sleep(_BREATH)
        yield frame[start : start + _FRAGMENT]
