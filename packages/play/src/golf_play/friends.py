"""Which of the results that friends send are kept, and under whose name."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from golf_core import FoundCode, State, clean_name, read_code
from golf_play.results import course_key
from golf_play.shelf import Changes, FriendResult, Shelf


class Sent(Struct, frozen=True):
    """A code whose moves have been played, with the names that came beside it."""

    found: FoundCode
    course: str
    finished: bool
    moves: str  # holes apart by "/"

    @classmethod
    def of(cls, found: FoundCode, state: State) -> "Sent":
        return cls(found, course_key(state.course), state.finished, _moves_of(state))


def keep_results(shelf: Shelf, sent: Iterable[Sent], nickname: str, touched: int) -> Changes:
    """The player's own results, and invitations with no move in them, are left out."""
    friends = _Friends(shelf)
    own_codes = {code for r in shelf.results for code in (r.code, *(f.code for f in r.firsts))}
    own_courses = {result.course for result in shelf.results}
    touched = max([touched, *(friend.touched + 1 for friend in shelf.friends[:1])])
    for place, each in enumerate(sent):
        signed_by_me = bool(nickname) and each.found.nickname == nickname
        is_own = each.found.code in own_codes and not each.found.nickname
        if each.moves and not is_own and not (signed_by_me and each.course in own_courses):
            friends.take(each, touched + place)
    return Changes(friends=friends.changed)


def rename(shelf: Shelf, key: str, name: str, touched: int) -> Changes:
    """On every leaderboard. An empty name brings back the one that they sent."""
    name, changed = clean_name(name), dict[str, FriendResult | None]()
    for old in _results_of_friend(shelf, key):
        # A name given to a nameless result is the one by which their later results are known.
        new = replace(old, sent_as=old.sent_as or name, name=name or old.sent_as)
        changed |= {old.key: None, new.key: replace(new, touched=max(touched, old.touched + 1))}
    return Changes(friends=changed)


def remove(shelf: Shelf, key: str) -> Changes:
    return Changes(friends={friend.key: None for friend in _results_of_friend(shelf, key)})


def _results_of_friend(shelf: Shelf, key: str) -> list[FriendResult]:
    """The oldest first."""
    names = {friend.name for friend in shelf.friends if friend.key == key and friend.name}
    return [f for f in reversed(shelf.friends) if f.key == key or f.name in names]


class _Friends:
    """Indexed, so that the thousands of codes in a long chat cost no more each than one does."""

    def __init__(self, shelf: Shelf) -> None:
        self.changed: dict[str, FriendResult | None] = {}
        self._by_key: dict[str, FriendResult] = {}
        self._by_code: defaultdict[str, set[str]] = defaultdict(set)
        self._by_course: defaultdict[tuple[str, bool], set[str]] = defaultdict(set)
        self._names = {f.sent_as: f.name for f in reversed(shelf.friends) if f.sent_as}
        self._moves: dict[str, str] = {}
        for friend in shelf.friends:
            self._index(friend)

    def take(self, sent: Sent, touched: int) -> None:
        name, code = sent.found.name, sent.found.code
        self._moves[code] = sent.moves
        new = FriendResult(sent.course, code, name, self._names.get(name, name), sent.finished)
        if old := self._same_game(new):
            self._drop(old)
            further = old if len(self._moves_in(old)) > len(sent.moves) else new
            named = new if name else old
            new = replace(further, sent_as=named.sent_as, name=named.name)
        if new.key in self._by_key:
            self._drop(self._by_key[new.key])
        self.changed[new.key] = new = replace(new, touched=touched)
        self._index(new)

    def _same_game(self, new: FriendResult) -> FriendResult | None:
        """The same result, or the same game at another point, unless it is somebody else's."""
        keys = self._by_code[new.code] | self._by_course[new.course, False]
        if not new.finished:
            keys = keys | self._by_course[new.course, True]
        for key in sorted(keys, key=lambda key: (key != new.key, key)):
            old = self._by_key[key]
            if old.sent_as == new.sent_as or not (old.sent_as and new.sent_as):
                shorter, longer = sorted((self._moves_in(old), self._moves_in(new)), key=len)
                if longer.startswith(shorter):
                    return old
        return None

    def _moves_in(self, friend: FriendResult) -> str:
        return self._moves.get(friend.code) or _moves_of_code(friend.code)

    def _index(self, friend: FriendResult) -> None:
        self._by_key[friend.key] = friend
        self._by_code[friend.code].add(friend.key)
        self._by_course[friend.course, friend.finished].add(friend.key)

    def _drop(self, friend: FriendResult) -> None:
        del self._by_key[friend.key]
        self._by_code[friend.code].discard(friend.key)
        self._by_course[friend.course, friend.finished].discard(friend.key)
        self.changed[friend.key] = None


def _moves_of(state: State) -> str:
    return "/".join("".join(hole.moves) for hole in state.holes)


@lru_cache(maxsize=1024)
def _moves_of_code(code: str) -> str:
    return _moves_of(read_code(code).state)
