"""Everybody's results on one course, best first. Scores come from the moves."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Literal, TypeVar

from msgspec import Struct

from golf_core import Course, Game, Mark, State, read_code, scorecard, share_code, signed_code
from golf_play.openings import SameAs
from golf_play.profile import Profile
from golf_play.sharing import Message, reach_note
from golf_play.shelf import Shelf
from golf_play.wording import course_title, dotted, with_minus
from golf_text import Words
from golf_text.share import site_link, summary

# Either keeps a link to about 4,000 characters, which chat programs and browsers take.
HOLES_IN_A_LINK, ROUNDS_IN_A_LINK = 40, 10

_Entry = TypeVar("_Entry")


class Entry(Struct, frozen=True):
    """`signature` is the name that others know them by. `key` finds a friend on the shelf."""

    who: Literal["me", "friend", "caddie"]
    name: str
    state: State
    signature: str = ""
    key: str | None = None


class Row(Struct, frozen=True):
    """Practice and unfinished games have no place. Ties share one."""

    place: int | None
    who: Literal["me", "friend", "caddie"]
    name: str
    strokes: int | None
    mark: Mark
    score: str
    help: str
    unaided: bool
    code: str | None  # the replay, of no more holes than the player has finished
    key: str | None


class Leaderboard(Struct, frozen=True):
    title: str
    rows: tuple[Row, ...]
    played: bool  # whether the player has finished this course
    wish: SameAs  # plays it, or shows the player's result
    message: Message


class Listing(Struct, frozen=True):
    """A leaderboard in a list of them. `code` asks for it."""

    title: str
    detail: str
    code: str
    played: bool


def leaderboard(
    course: Course, shelf: Shelf, profile: Profile, caddie: State | None, *, live: bool = False
) -> Leaderboard:
    words = profile.words
    people = list(entries_on(course, shelf, profile.nickname))
    entries = [*people, Entry("caddie", "", caddie)] if caddie else people
    names = _names(entries, words)
    rows = tuple(_row(place, e, names[id(e)], shelf, words) for place, e in ranked(entries))
    played = any(entry.who == "me" and entry.state.finished for entry in people)
    invitation = SameAs(share_code(Game.start(course).state))
    return Leaderboard(
        course_title(course, words, live=live),
        rows,
        played,
        invitation,
        _message(course, people, profile),
    )


def listings(shelf: Shelf, words: Words, limit: int, *, live: bool) -> tuple[Listing, ...]:
    """The courses for which friends sent results last."""
    codes = {friend.course: friend.code for friend in shelf.friends}
    return tuple(_listing(code, shelf, words, live) for code in islice(codes.values(), limit))


def entries_on(course: Course, shelf: Shelf, nickname: str) -> Iterator[Entry]:
    for result in shelf.results_on(course)[:1]:
        if result.code:
            yield Entry("me", nickname, read_code(result.code).state, nickname)
    # Two who were given one name are one friend, whose later result stands.
    latest = {friend.name or friend.key: friend for friend in reversed(shelf.friends_on(course))}
    for friend in latest.values():
        yield Entry("friend", friend.name, read_code(friend.code).state, friend.sent_as, friend.key)


def ranked(entries: Sequence[Entry]) -> list[tuple[int | None, Entry]]:
    """In the same order on everybody's device: ties go unaided first, and then by name."""
    order = sorted(entries, key=lambda e: (not e.state.unaided, e.who == "caddie", e.signature))
    placed = [e for e in order if e.state.finished and not e.state.start.practice]
    others = [e for e in order if not e.state.finished or e.state.start.practice]
    others.sort(key=lambda e: (-len(e.state.sealed), scorecard(e.state).strokes))
    return [*places(placed, lambda e: (scorecard(e.state).strokes,)), *((None, e) for e in others)]


def places(
    entries: Sequence[_Entry], standing: Callable[[_Entry], tuple[int, ...]]
) -> Iterator[tuple[int, _Entry]]:
    """1, 2, 2, 4."""
    first_with: dict[tuple[int, ...], int] = {}
    for place, entry in enumerate(sorted(entries, key=standing), start=1):
        yield first_with.setdefault(standing(entry), place), entry


def watchable_code(state: State, shelf: Shelf) -> str | None:
    results = shelf.results_on(state.course)
    return share_code(state.through(len(results[0].outcome.strokes))) if results else None


def _names(entries: Sequence[Entry], words: Words) -> dict[int, str]:
    """By the entry's `id`. Friends with no name are numbered."""
    nameless = [entry for entry in entries if entry.who == "friend" and not entry.name]
    names = {id(entry): entry.name or words(f"leaderboard.{entry.who}") for entry in entries}
    for number, entry in enumerate(nameless[1:], start=2):
        names[id(entry)] += f" {number}"
    return names


def _row(place: int | None, entry: Entry, name: str, shelf: Shelf, words: Words) -> Row:
    state, card = entry.state, scorecard(entry.state)
    score, *help_taken = summary(state, words)
    first = card.holes[0].result
    return Row(
        place,
        entry.who,
        name,
        card.strokes if first else None,
        first.mark if first and state.course.hole_count == 1 else Mark.NONE,
        with_minus(score),
        "".join(help_taken),
        state.unaided and first is not None,
        watchable_code(state, shelf),
        entry.key,
    )


def _listing(code: str, shelf: Shelf, words: Words, live: bool) -> Listing:
    course = read_code(code).state.course
    played = any(len(r.outcome.strokes) == course.hole_count for r in shelf.results_on(course))
    friends = words("leaderboard.friends", count=len(shelf.friends_on(course)))
    detail = dotted(friends, None if played else words("leaderboard.your-turn"))
    return Listing(course_title(course, words, live=live), detail, code, played)


def _message(course: Course, people: Sequence[Entry], profile: Profile) -> Message:
    """It has the names that friends gave themselves, not those that the player gave them."""
    words, to = profile.words, profile.for_friends
    fit = HOLES_IN_A_LINK if course.hole_count == 1 else ROUNDS_IN_A_LINK
    sent, address = ranked(people)[:fit], to.site or to.server
    codes = [signed_code(share_code(e.state), e.signature, for_link=bool(address)) for _, e in sent]
    link = site_link(address, codes) if address and codes else None
    lines = [
        dotted(words("game.title"), course_title(course, words), words("leaderboard.title")),
        *(_line(place, entry, words) for place, entry in sent),
        *([link] if link else [words("share.how-to-open"), *codes]),
    ]
    left_out = words("leaderboard.fit", count=fit) if len(people) > fit else ""
    return Message("\n".join(lines), link, f"{left_out} {reach_note(link, words)}".strip())


def _line(place: int | None, entry: Entry, words: Words) -> str:
    name = entry.signature or words("leaderboard.nameless")
    return dotted(f"{f'{place}.' if place else '-'} {name}", *summary(entry.state, words))
