"""What a page can ask without changing its game. An answer may take a while."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from golf_core import (
    Event,
    GolfError,
    Scorecard,
    State,
    read_code,
    replay_file,
    scorecard,
    share_code,
)
from golf_core.reach import Reach, reach_of
from golf_play.profile import Profile
from golf_play.replay import Replay, replay_of
from golf_play.scores import best_possible
from golf_play.session import requests as ask
from golf_play.session import version_1
from golf_play.session.caddie_questions import about_the_caddie, reviews_of
from golf_play.session.runners import PageMaker, Runner, at_once
from golf_play.session.shelf_questions import about_the_shelf, in_hand
from golf_play.session.uploaded_shelf import read_shelf
from golf_play.sharing import message_of, shared_finish
from golf_play.trouble import Trouble
from golf_solver import hint_for
from golf_text import Language

# Less than this takes about a millisecond, which is not worth a runner's time.
_SMALL_UPLOAD, _SHORT_LOG = 4 * 1024, 500


class Asking(Struct, frozen=True):
    """A request with all that it is about, as things stood when it came."""

    request: ask.Request
    upload: bytes
    profile: Profile
    state: State | None
    events: Sequence[Event]
    solve: Runner
    ponder: Runner
    make_page: PageMaker | None


class SharedMessage(Struct, frozen=True):
    """What to send to a friend, and how far its link reaches. A bare code reaches anywhere."""

    text: dict[Language, str]
    code: str
    reach: Reach
    scorecard: Scorecard


def runner_for(upload: bytes, solve: Runner) -> Runner:
    """For work that only grows with the upload, and plays no code's moves."""
    return solve if len(upload) > _SMALL_UPLOAD else at_once


async def answer(question: ask.Question, asking: Asking) -> object:
    upload, solve, today = asking.upload, asking.solve, asking.request.today
    match question:
        case ask.Advise() | ask.Best() | ask.Review() | ask.Share() | ask.Save():
            return await _about_the_game(question, asking)
        case ask.CaddieSummary() | ask.CaddieView() | ask.ReviewLine() | ask.CaddieGame():
            return await about_the_caddie(question, solve, asking.ponder)
        case ask.ReviewPage():
            return await _review_page(question, asking)
        case ask.Mend():
            return await solve(version_1.mend, upload, today)
        case ask.Open():
            return await solve(version_1.shared, upload)
        case ask.Tally(latest):
            return await runner_for(upload, solve)(version_1.standing, upload, today, latest)
        case ask.Import():
            return await solve(version_1.read_records, upload)
        case _:
            is_light = isinstance(question, ask.StartPage | ask.Progress | ask.ExportRecords)
            run, now = runner_for(upload, solve) if is_light else solve, asking.request.moment
            return await run(about_the_shelf, question, upload, asking.state, asking.profile, now)


async def _about_the_game(
    question: ask.Advise | ask.Best | ask.Review | ask.Share | ask.Save, asking: Asking
) -> object:
    solve = asking.solve
    if isinstance(question, ask.Review) and question.code is not None:
        return await solve(replay_of_code, question.code)
    state = in_hand(asking.state)
    match question:
        case ask.Advise():
            return await solve(hint_for, state.hole)
        case ask.Best():
            return await solve(best_possible, state)
        case ask.Review():
            return await solve(replay_of, state)
        case ask.Save():
            run = solve if len(asking.events) > _SHORT_LOG else at_once
            # Pickling a long log would hold a server up forty times as long as this.
            return await run(replay_text, msgspec.json.encode(asking.events))
        case ask.Share():
            run = solve if asking.upload else at_once
            return await run(shared_message, state, asking.upload, asking.profile)


def replay_text(log: bytes) -> str:
    return replay_file(msgspec.json.decode(log, type=list[Event])).decode()


async def _review_page(question: ask.ReviewPage, asking: Asking) -> str:
    if asking.make_page is None:
        raise GolfError(Trouble.BAD_REQUEST, detail="no web page is made here")
    state = in_hand(asking.state)
    reviews = await reviews_of(state, asking.ponder) if question.caddie else []
    page = await asking.solve(asking.make_page, state, asking.profile.language, reviews)
    return page.decode()


def replay_of_code(code: str) -> Replay:
    return replay_of(read_code(code).state)


def shared_message(state: State, shelf: bytes, profile: Profile) -> SharedMessage:
    state = shared_finish(state, read_shelf(shelf)[0])
    messages = {each: message_of(state, replace(profile, language=each)) for each in Language}
    link = messages[profile.language].link
    text = {language: message.text for language, message in messages.items()}
    reach = reach_of(link) if link else Reach.INTERNET
    return SharedMessage(text, share_code(state), reach, scorecard(state))
