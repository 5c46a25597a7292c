"""What a page can ask without changing its game. An answer may take a while."""

from collections.abc import Sequence
from datetime import date

from msgspec import Struct

from golf_core import (
    Game,
    GolfError,
    Position,
    Scorecard,
    State,
    View,
    player_view,
    read_game,
    replay_file,
    scorecard,
    share_code,
)
from golf_live import Reach, reach_of
from golf_server.play.messages import (
    Advise,
    Best,
    Import,
    Open,
    Question,
    Review,
    Save,
    Share,
    Tally,
)
from golf_server.play.replies import in_both_languages
from golf_server.play.results import read_records, standing
from golf_server.play.solver_queue import Solve, at_once
from golf_server.play.trouble import Trouble
from golf_server.play.uploads import Upload
from golf_solver import hint_for, solve
from golf_text import Language, share_text
from golf_web.documents import replay_of

# Less than this takes about a millisecond to read, which is not worth a worker's time.
_SMALL_UPLOAD = 16 * 1024


class Shared(Struct, frozen=True):
    code: str
    view: View
    scorecard: Scorecard


class Message(Struct, frozen=True):
    """What to send to a friend, and how far its link reaches."""

    text: dict[Language, str]
    code: str
    reach: Reach
    scorecard: Scorecard


class Asking(Struct, frozen=True):
    """A question with all that it is about, as things stood when it came."""

    question: Question
    today: date
    upload: Upload
    game: Game | None
    state: State | None
    address: str  # where links lead


async def answer(asking: Asking, slowly: Solve) -> object:
    upload = asking.upload.read()
    read = slowly if len(upload) > _SMALL_UPLOAD else at_once
    match asking.question:
        case Open():
            return await read(_shared, upload)
        case Tally(latest):
            return await read(standing, upload, asking.today, latest)
        case Import():
            return await read(read_records, upload)
        case question:
            return await _about_the_game(question, asking, slowly)


async def _about_the_game(
    question: Advise | Best | Review | Share | Save, asking: Asking, slowly: Solve
) -> object:
    game, state = asking.game, asking.state
    if game is None or state is None:
        raise GolfError(Trouble.NO_GAME_OPEN)
    match question:
        case Advise():
            return await slowly(hint_for, state.hole)
        case Best():
            holes = state.holes if state.finished else [state.hole]
            return await slowly(_fewest_strokes, [hole.positions[0] for hole in holes])
        case Review():
            return await slowly(replay_of, state)
        case Save():
            return replay_file(game.events).decode()
        case Share():
            text = in_both_languages(lambda words: share_text(state, words, asking.address))
            return Message(text, share_code(state), reach_of(asking.address), scorecard(state))


def _shared(content: bytes) -> Shared:
    state = read_game(content).state
    return Shared(share_code(state), player_view(state), scorecard(state))


def _fewest_strokes(openings: Sequence[Position]) -> int:
    return sum(solve(position).strokes for position in openings)
