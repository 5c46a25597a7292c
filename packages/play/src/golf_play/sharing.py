"""Which finish of a game is shared, and the message that carries it."""

from msgspec import Struct

from golf_core import State, read_code, scorecard, share_code
from golf_core.reach import Reach, reach_of
from golf_play.profile import Profile
from golf_play.shelf import Shelf
from golf_text import Words, share_text
from golf_text.share import link_to


class Message(Struct, frozen=True):
    """`note` is for the sender, when not everybody could open the link."""

    text: str
    link: str | None
    note: str = ""


def best_finish(state: State, shelf: Shelf) -> State:
    """The game as the records count it, which an import may have bettered. Practice has none."""
    if state.start.practice:
        return state
    best, own = state.at_best, shelf.result(state.start.id)
    kept = shelf.results_on(state.course) if state.course.daily else [own] if own else []
    if not kept or kept[0].code is None or len(kept[0].outcome.strokes) < state.course.hole_count:
        return best
    if best.finished and scorecard(best).strokes <= sum(kept[0].outcome.strokes):
        return best
    return read_code(kept[0].code).state


def shared_finish(state: State, shelf: Shelf) -> State:
    """The best, once a game has been finished. Until then, the game as it stands."""
    best = best_finish(state, shelf)
    return best if best.finished else state


def message_of(state: State, profile: Profile) -> Message:
    words, to = profile.words, profile.for_friends
    text = share_text(state, words, to.server, site=to.site, nickname=to.nickname)
    link = link_to(share_code(state), to.nickname, to.server, to.site)
    return Message(text, link, reach_note(link, words))


def reach_note(link: str | None, words: Words) -> str:
    reach = reach_of(link) if link else Reach.INTERNET
    return "" if reach is Reach.INTERNET else words(f"reach.{reach}")
