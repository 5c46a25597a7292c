"""Whatever a player pastes or opens: a replay, a message, a whole chat, or a records file."""

from msgspec import Struct

from golf_core import (
    BadInput,
    FoundCode,
    Mark,
    State,
    decode_text,
    read_chat,
    read_code,
    read_game,
    share_code,
)
from golf_core.formats.chat import DamagedCode
from golf_play.friends import Sent
from golf_play.leaderboard import watchable_code
from golf_play.openings import SameAs
from golf_play.records_file import is_records_file
from golf_play.results import course_key
from golf_play.scores import marked_holes
from golf_play.shelf import Shelf
from golf_play.wording import course_title, dotted
from golf_text import Words
from golf_text.share import summary

_DAMAGED_LISTED = 10


class Delivery(Struct, frozen=True):
    """All that is taken from the text. A records file has no codes: it is for Import."""

    sent: tuple[Sent, ...] = ()
    damaged: tuple[DamagedCode, ...] = ()
    is_records_file: bool = False


class Offer(Struct, frozen=True):
    """A friend's game. Nothing here but `code` tells a card or a move."""

    title: str
    name: str  # may be empty
    lines: tuple[str, ...]  # their score and help; none if it is only an invitation
    code: str | None  # their replay, if there is a move in it
    spoils: bool  # whether watching it shows cards that the player has yet to play
    label: str
    wish: SameAs  # begins the game, continues the player's own, or shows the two results
    again: SameAs | None  # a fresh game, if the player has finished this one
    holes: tuple[tuple[int, Mark], ...]  # their line on a scorecard


class Received(Struct, frozen=True):
    """`offer` is the last game in the text. With `results` over 1, its leaderboard is the news."""

    offer: Offer | None = None
    results: int = 0
    courses: int = 0
    text: str = ""
    damaged: tuple[str, ...] = ()
    is_records_file: bool = False


def read_delivery(content: bytes | str) -> Delivery:
    """Slow for a long chat. Raises `BadInput` unless there is something to take."""
    text = decode_text(content)
    if is_records_file(text):
        return Delivery(is_records_file=True)
    chat = read_chat(text)
    sent, damaged = [], list(chat.damaged)
    for found in chat.codes:
        try:
            sent.append(Sent.of(found, read_code(found.code).state))
        except BadInput as error:
            damaged.append(DamagedCode(error, found.sender))
    if not sent:
        # A replay file; or else this says what is wrong with the text.
        return delivery_of(read_game(text).state)
    return Delivery(tuple(sent), tuple(damaged))


def delivery_of(state: State) -> Delivery:
    return Delivery((Sent.of(FoundCode(share_code(state)), state),))


def received(delivery: Delivery, shelf: Shelf, words: Words, *, live: bool) -> Received:
    if not delivery.sent:
        return Received(is_records_file=delivery.is_records_file)
    results = len({(sent.course, sent.found.name or sent.found.code) for sent in delivery.sent})
    courses = len({sent.course for sent in delivery.sent})
    damaged = [
        dotted(each.sender, words.error(each.error)) for each in delivery.damaged[:_DAMAGED_LISTED]
    ]
    text = [words("inbox.results", count=results)] if results > 1 or damaged else []
    if damaged:
        text.append(words("inbox.damaged", count=len(delivery.damaged)))
    offer = _offer(delivery.sent[-1], shelf, words, live)
    return Received(offer, results, courses, " ".join(text), tuple(damaged))


def _offer(sent: Sent, shelf: Shelf, words: Words, live: bool) -> Offer:
    code, state = sent.found.code, read_code(sent.found.code).state
    label = _label(state, shelf)
    finished = label == "inbox.compare"
    return Offer(
        course_title(state.course, words, live=live),
        _known_name(sent.found, shelf),
        tuple(summary(state, words)) if sent.moves else (),
        code if sent.moves else None,
        watchable_code(state, shelf) != code,
        words(label),
        SameAs(code),
        SameAs(code, again=True) if finished and not state.course.daily else None,
        marked_holes(state),
    )


def _known_name(found: FoundCode, shelf: Shelf) -> str:
    """What the player calls the sender. A bare code may have come with a name before."""
    if found.name:
        return next((f.name for f in shelf.friends if f.sent_as == found.name), found.name)
    return next((f.name for f in shelf.friends if f.code == found.code), "")


def _label(shared: State, shelf: Shelf) -> str:
    course, key = shared.course, course_key(shared.course)
    if any(game.course == key and game.moved and not game.finished for game in shelf.games):
        return "inbox.continue"
    if any(len(r.outcome.strokes) == course.hole_count for r in shelf.results_on(course)):
        return "inbox.compare"
    return "action.play-same-round" if course.round else "action.play-same"
