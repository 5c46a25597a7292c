"""Friends' results, and who is who. It does not depend on the order in which messages are read."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import TypeVar

from msgspec import Struct

from golf_play.journal.facts import (
    CourseKey,
    FriendNamed,
    FriendRemoved,
    FriendResult,
    Who,
    in_order,
)

_Choice = TypeVar("_Choice", FriendNamed, FriendRemoved)


class Friend(Struct, frozen=True):
    """Two who are given one name are one friend, and have one `key`."""

    key: Who
    who: Who
    name: str  # the given name, else the nickname, else the sender; it may be empty
    nickname: str
    sender: str
    named: bool
    removed: bool


class Friends:
    def __init__(self) -> None:
        self.results: defaultdict[CourseKey, list[FriendResult]] = defaultdict(list)
        self.dailies: defaultdict[date, set[CourseKey]] = defaultdict(set)
        self.heard_at: dict[CourseKey, int] = {}
        self._names: dict[Who, FriendNamed] = {}
        self._removals: dict[Who, FriendRemoved] = {}
        self._known_names: set[str] = set()
        # For each id: its nicknames, each with the latest daily that it signed.
        self._nicknames: defaultdict[str, dict[str, date]] = defaultdict(dict)
        self._players: defaultdict[str, set[str]] = defaultdict(set)
        # For each sender: the ids whose results they have sent, and on which courses.
        self._sent: defaultdict[str, defaultdict[str, set[CourseKey]]] = defaultdict(
            lambda: defaultdict(set)
        )
        self._senders: defaultdict[str, set[str]] = defaultdict(set)
        self._contests: dict[CourseKey, set[str]] = {}
        self._unsettled: set[CourseKey] = set()

    def add(self, fact: FriendResult | FriendNamed | FriendRemoved) -> None:
        if isinstance(fact, FriendResult):
            self._add_result(fact)
        elif isinstance(fact, FriendNamed):
            self._names[fact.who] = max(self._names.get(fact.who, fact), fact, key=in_order)
        else:
            self._removals[fact.who] = max(self._removals.get(fact.who, fact), fact, key=in_order)

    def who_sent(self, result: FriendResult) -> Who:
        if result.player:
            return Who(player=result.player)
        if result.sender and result.nickname in self._contested():
            return Who(name=result.nickname, sender=result.sender)
        name = result.nickname or result.sender
        return Who(name=name) if name else Who(code=result.code)

    def friend(self, who: Who) -> Friend:
        aliases = self._aliases(who)
        who, naming = aliases[0], _latest(self._names, aliases)
        given, removal = naming.name if naming else "", _latest(self._removals, aliases)
        signed = self._nicknames.get(who.player, {})
        nickname = max(signed, key=lambda name: (signed[name], name), default=who.name)
        sender = who.sender or self._sender_of(who.player)
        key = self._aliases(Who(name=given))[0] if given else who
        removed = removal is not None and removal.removed
        return Friend(key, who, given or nickname or sender, nickname, sender, bool(given), removed)

    def all_of(self, who: Who) -> list[Who]:
        """Everybody whom the player has made one friend with this one."""
        friend = self.friend(who)
        others = [each for each in self._names if self.friend(each).key == friend.key]
        namesake = [friend.key] if friend.key.player or friend.key.name in self._known_names else []
        joined = [each for each in namesake if self.friend(each).key == friend.key]
        return list(dict.fromkeys([friend.who, *others, *joined]))

    def _add_result(self, result: FriendResult) -> None:
        course, player, nickname = result.course, result.player, result.nickname
        self.results[course].append(result)
        self.heard_at[course] = max(self.heard_at.get(course, 0), result.at)
        if course.daily:
            self.dailies[course.daily].add(course)
        if not player:
            self._known_names.add(nickname or result.sender)
            if nickname and result.sender:
                self._unsettled.add(course)
            return
        if nickname:
            signed = self._nicknames[player]
            signed[nickname] = max(signed.get(nickname, date.min), course.daily or date.min)
            self._players[nickname].add(player)
        if result.sender:
            self._sent[result.sender][player].add(course)
            self._senders[player].add(result.sender)

    def _aliases(self, who: Who) -> list[Who]:
        """Older messages have no id. A nickname that only one id has used is that id's."""
        players = {who.player} if who.player else self._players.get(who.name, set())
        if len(players) != 1 or who.sender:
            return [who]
        (player,) = players
        names = sorted(n for n in self._nicknames.get(player, ()) if len(self._players[n]) == 1)
        return [Who(player=player), *(Who(name=name) for name in names)]

    def _sender_of(self, player: str) -> str:
        """Whoever sends this id's results more often than any other's."""
        for sender in sorted(self._senders.get(player, ())):
            sent = self._sent[sender]
            if all(len(sent[player]) > len(sent[other]) for other in sent if other != player):
                return sender
        return ""

    def _contested(self) -> set[str]:
        """The nicknames under which two senders have each sent a game of their own on a course."""
        while self._unsettled:
            course = self._unsettled.pop()
            self._contests.pop(course, None)
            if contested := _contested_on(self.results[course]):
                self._contests[course] = contested
        return set().union(*self._contests.values())


def _latest(choices: dict[Who, _Choice], aliases: Iterable[Who]) -> _Choice | None:
    return max((choices[who] for who in aliases if who in choices), key=in_order, default=None)


def _contested_on(results: Iterable[FriendResult]) -> set[str]:
    senders: defaultdict[str, defaultdict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for result in results:
        if result.nickname and result.sender and not result.player:
            senders[result.nickname][result.code].add(result.sender)
    return {name for name, codes in senders.items() if not set.intersection(*codes.values())}
