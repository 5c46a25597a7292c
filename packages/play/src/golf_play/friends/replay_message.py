"""The message for a game that was handed over as a replay file or a code."""

from msgspec.structs import replace

from golf_core import FoundCode, State, read_code, scorecard, share_code
from golf_core.formats.signature import Signature
from golf_play.context import Context
from golf_play.friends.inbox import result_of_code
from golf_play.friends.messages import own_id
from golf_play.friends.people import own_entry
from golf_play.journal.facts import CourseKey
from golf_play.wording import dotted
from golf_text.share import Signed, summary, title
from golf_text.story import story


def replay_message(
    me: Context, state: State, found: FoundCode | None, emoji: bool
) -> tuple[list[str], list[Signed]]:
    """Its lines, and its codes: the game as it stands, and then any first go that is another."""
    words, code = me.words, share_code(state)
    if found and (found.signature.player or found.nickname not in ("", me.profile.nickname)):
        # Somebody's result that is passed on stays theirs.
        signature = replace(found.signature, passed_on=not found.signature.player)
        codes = [Signed(code, found.nickname, signature)]
        first = code if result_of_code(found).first_go else None
    else:
        player, first = own_id(me), _first_go(me, state)
        codes = [Signed(code, me.profile.nickname, Signature(player, first == code))]
    told = summary(state, words, first_go=state.finished and first == code)
    lines = [title(state.course, words), *told, *story(state, emoji=emoji)]
    if first and first != code and state.finished:
        strokes = scorecard(read_code(first).state).strokes
        lines.append(dotted(words("score.first-go"), words("score.strokes", count=strokes)))
        codes.append(Signed(first, "", replace(codes[0].signature, first_go=True)))
    return lines, codes


def _first_go(me: Context, state: State) -> str | None:
    """Its code. The journal is asked if it has the game, as it knows of earlier ones too."""
    moves = "".join(state.holes[0].moves)
    for record in me.journal.games.on(CourseKey.of(state.course)):
        if record.playable and (record.id == state.start.id or record.has(0, moves)):
            attempt = own_entry(me, record).first
            return attempt.code if attempt else None
    first = state.at_first_go
    return share_code(first) if first else None
