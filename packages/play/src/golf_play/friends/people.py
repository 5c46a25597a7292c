"""Who has played a course: each one's first go and best finish."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import pairwise, takewhile
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from golf_core.formats.share_code import CodedGame, CodedHole
from golf_core.formats.signature import Signature
from golf_play.commands import Finishes
from golf_play.context import Context
from golf_play.journal.facts import CourseKey, Finish, FriendResult, Who
from golf_play.journal.friends import Friend
from golf_play.journal.games import GameRecord, coded
from golf_text.share import Signed

_Item = TypeVar("_Item")


class Attempt(Struct, frozen=True):
    """`strokes` are those of its finished holes. It `counts` if it is finished and not practice."""

    code: str
    strokes: tuple[int, ...]
    counts: bool
    first_go: bool = False
    tries: int = 0
    practice: bool = False


class Entrant(Struct, frozen=True):
    """`friend` is None for the player. `nickname` is a name that they gave themselves, and `name`
    is what the player sees, which may be empty."""

    friend: Friend | None
    name: str
    nickname: str
    player: str
    first: Attempt | None
    best: Attempt

    def attempt(self, finishes: Finishes) -> Attempt | None:
        return self.first if finishes == "first" else self.best

    def signed(self, attempt: Attempt) -> Signed:
        passed_on = self.friend is not None and not self.player
        tries = 0 if attempt.first_go else attempt.tries
        signature = Signature(self.player, attempt.first_go, tries, passed_on)
        return Signed(attempt.code, self.nickname, signature)


def entrants_on(me: Context, course: CourseKey) -> list[Entrant]:
    records = [record for record in me.journal.games.on(course) if record.playable]
    return [*([own_entry(me, records[0])] if records else []), *friends_on(me, course)]


def own_entry(me: Context, record: GameRecord) -> Entrant:
    course, stocks, holes = record.course, me.journal.stocks, record.playable
    found = (stocks.first_go(finish.cards) for finish in holes)
    firsts = [f for f in takewhile(lambda f: f and f.course.rule is course.rule, found) if f]
    first = _own_attempt(course, firsts, first_go=True) if len(firsts) == len(holes) else None
    tries = stocks.try_of(holes[0]) if course.hole_count == 1 else 0
    best = _own_attempt(course, holes, tries=tries)
    if first and sum(first.strokes) <= sum(best.strokes):
        best = first
    nickname = me.profile.nickname
    return Entrant(None, nickname, nickname, me.journal.player, first, best)


def friends_on(me: Context, course: CourseKey) -> list[Entrant]:
    fold = me.journal.friends
    results: defaultdict[Who, list[FriendResult]] = defaultdict(list)
    friends: dict[Who, Friend] = {}
    for result in _rightful(_furthest(_not_mine(me, course))):
        friend = fold.friend(fold.who_sent(result))
        if not (friend.removed or me.journal.is_me(friend.who.player)):
            results[friend.key].append(result)
            friends[friend.key] = min(friends.get(friend.key, friend), friend, key=_surest)
    return [_friends_entry(friends[key], results[key]) for key in results]


def daily_course_key(me: Context, day: date) -> CourseKey | None:
    """A code can name a deal that is not the date's daily. The player's own game knows which is,
    and failing that, most friends do."""
    record, fold = me.journal.games.daily(day), me.journal.friends
    if record and record.playable:
        return record.course
    courses = fold.dailies.get(day, ())
    return max(courses, key=lambda key: (len(fold.results[key]), key.deal), default=None)


def ranked(entrants: Iterable[Entrant], finishes: Finishes) -> list[tuple[int | None, Entrant]]:
    """In the same order on everybody's device. Those with nothing that counts have no place."""

    def order(entrant: Entrant) -> tuple[object, ...]:
        attempt = entrant.attempt(finishes) or entrant.best
        known_as = entrant.nickname or entrant.name, entrant.player, entrant.name
        score = -len(attempt.strokes), sum(attempt.strokes)
        return (
            entrant.attempt(finishes) is None,
            score,
            not attempt.first_go,
            known_as,
            attempt.code,
        )

    def strokes(entrant: Entrant) -> int | None:
        attempt = entrant.attempt(finishes)
        return sum(attempt.strokes) if attempt and attempt.counts else None

    ordered = sorted(entrants, key=order)
    placed = places([each for each in ordered if strokes(each) is not None], strokes)
    return [*placed, *((None, each) for each in ordered if strokes(each) is None)]


def places(
    best_first: Sequence[_Item], score: Callable[[_Item], object]
) -> Iterator[tuple[int, _Item]]:
    """1, 2, 2, 4."""
    first_with: dict[object, int] = {}
    for place, item in enumerate(best_first, start=1):
        yield first_with.setdefault(score(item), place), item


def names_of(me: Context, entrants: Sequence[Entrant]) -> list[str]:
    """No two are alike: a namesake is told apart by their name in the chat, or by their id."""
    words = me.words
    names = [
        e.name or words("leaderboard.friend" if e.friend else "leaderboard.me") for e in entrants
    ]
    shared, numbers = Counter(names), Counter[str]()
    for place, (name, entrant) in enumerate(zip(names, entrants, strict=True)):
        numbers[name] += 1
        if shared[name] > 1:
            sender = entrant.friend.sender if entrant.friend else words("leaderboard.me")
            tag = (sender if sender != name else "") or entrant.player[:3] or numbers[name]
            names[place] = f"{name} ({tag})"
    return names


def _own_attempt(
    course: CourseKey, holes: Sequence[Finish], *, first_go: bool = False, tries: int = 0
) -> Attempt:
    strokes = tuple(finish.strokes for finish in holes)
    return Attempt(
        coded(course, holes).code, strokes, len(holes) == course.hole_count, first_go, tries
    )


def _not_mine(me: Context, course: CourseKey) -> list[FriendResult]:
    """An older message has no id, so the player's own is known by its nickname or its moves."""
    results, records = me.journal.friends.results.get(course, []), me.journal.games.on(course)
    if not records or all(result.player for result in results):
        return results
    own = {CodedHole(f.moves, f.undos, f.hints) for record in records for f in record.finishes}

    def is_mine(result: FriendResult) -> bool:
        if result.nickname:
            return result.nickname == me.profile.nickname
        return own.issuperset(CodedGame.read(result.code).holes)

    return [result for result in results if result.player or not is_mine(result)]


def _furthest(results: list[FriendResult]) -> list[FriendResult]:
    """Without any nameless game that is only an earlier point of another."""
    nameless = {
        each.code
        for each in results
        if len(each.strokes) < each.course.hole_count
        and not (each.player or each.nickname or each.sender)
    }
    if not nameless:
        return results
    moves = {
        each.code: "/".join(h.moves for h in CodedGame.read(each.code).holes) for each in results
    }
    # In sorted order, a game comes just before any that goes on from it.
    passed = {one for one, other in pairwise(sorted(set(moves.values()))) if other.startswith(one)}
    return [each for each in results if each.code not in nameless or moves[each.code] not in passed]


def _rightful(results: Sequence[FriendResult]) -> Iterator[FriendResult]:
    """Of the copies of each game, those that name whoever played it."""
    copies: defaultdict[str, list[FriendResult]] = defaultdict(list)
    games: defaultdict[str, set[str]] = defaultdict(set)
    for result in results:
        copies[result.code].append(result)
        games[result.sender].add(result.code)
    for same in copies.values():
        yield from (result for result in same if result.player)
        with_id = {result.nickname for result in same if result.player}
        claims: defaultdict[str, list[FriendResult]] = defaultdict(list)
        for result in same:
            if not result.player and result.nickname not in with_id:
                claims[result.nickname].append(result)
        bare = claims.pop("", [])
        if with_id or claims:
            # Two people can make the same moves, but only if each has a message of their own.
            senders = {"", *(result.sender for result in same if result.nickname)}
            own = (
                each for each in bare if each.sender not in senders and len(games[each.sender]) == 1
            )
            bare = [] if with_id else list(own)
        for each in filter(None, [*claims.values(), bare]):
            yield from _not_forwarded(each, games)


def _not_forwarded(copies: list[FriendResult], games: Mapping[str, set[str]]) -> list[FriendResult]:
    """Whoever has sent another game on this course has only forwarded this one."""
    sent = [copy for copy in copies if copy.sender] or copies
    fewest = min(len(games[copy.sender]) for copy in sent)
    return [copy for copy in sent if len(games[copy.sender]) == fewest]


def _surest(friend: Friend) -> tuple[object, ...]:
    return (
        not friend.who.player,
        friend.who.player,
        friend.who.name,
        friend.who.sender,
        friend.who.code,
    )


def _friends_entry(friend: Friend, results: Sequence[FriendResult]) -> Entrant:
    def standing(result: FriendResult) -> tuple[object, ...]:
        score = -len(result.strokes), sum(result.strokes)
        return (
            result.practice,
            score,
            not result.first_go,
            -len(result.code),
            -result.tries,
            result.code,
        )

    best = min(results, key=standing)
    claims = [r for r in results if r.first_go and len(r.strokes) == len(best.strokes)]
    # An id that claims two first goes is held to the worse. With no id, one may be another's.
    sure = [claim for claim in claims if claim.player]
    first = max(sure, key=standing) if sure else min(claims, key=standing, default=None)
    is_public = friend.who.player or any(r.nickname and not r.private for r in results)
    return Entrant(
        friend,
        friend.name,
        friend.nickname if is_public else "",
        friend.who.player,
        _attempt(first) if first else None,
        replace(_attempt(best), first_go=first is not None and first.code == best.code),
    )


def _attempt(result: FriendResult) -> Attempt:
    counts = len(result.strokes) == result.course.hole_count and not result.practice
    return Attempt(
        result.code, result.strokes, counts, result.first_go, result.tries, result.practice
    )
