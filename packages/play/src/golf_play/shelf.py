"""Everything that is kept for a player, apart from the logs: one value, wherever it is stored."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from golf_core import Course, Mode, Rule, State
from golf_play.results import Code, GameResult, Touched, course_key, key_of, merged

_Name = Annotated[str, Meta(max_length=200)]


class Brief(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Where a game whose log is kept stands, so that a list of games needs to read no log."""

    id: str
    mode: Mode
    rule: Rule
    daily: date | None = None
    round: int | None = None
    deal: int | None = None
    cards: str | None = None  # of a board that was typed by hand
    hole: int  # from 1
    cards_left: int
    finished: bool
    moved: bool = False
    practice: bool = False
    began: date | None = None
    touched: Touched = 0

    @property
    def course(self) -> str:
        return key_of(self.mode, self.rule, self.daily, self.round or self.deal or self.cards)


class FriendResult(Struct, frozen=True, omit_defaults=True):
    """`sent_as` is the name that came with the code, and `name` is what the player calls them."""

    course: _Name
    code: Code
    sent_as: _Name = ""
    name: _Name = ""
    finished: bool = True
    touched: Touched = 0

    @property
    def key(self) -> str:
        """A friend has one result on a course. Those with no name are told apart by their code."""
        return f"{self.course} {self.sent_as or self.code}"


class Changes(Struct, frozen=True, omit_defaults=True):
    """A result is merged with the one that is kept; a friend's replaces the one with its key."""

    results: tuple[GameResult, ...] = ()
    friends: dict[str, FriendResult | None] = {}  # None removes it


class Shelf(Struct, frozen=True):
    """Each list has the latest first."""

    games: tuple[Brief, ...] = ()
    results: tuple[GameResult, ...] = ()
    friends: tuple[FriendResult, ...] = ()

    @classmethod
    def of(
        cls, games: Iterable[Brief], results: Iterable[GameResult], friends: Iterable[FriendResult]
    ) -> "Shelf":
        # A game that was continued in two windows has two logs. The later stands for it.
        by_id = {game.id: game for game in sorted(games, key=lambda game: game.touched)}
        return cls(
            tuple(sorted(by_id.values(), key=lambda game: -game.touched)),
            tuple(sorted(results, key=lambda result: (-result.touched, result.id))),
            tuple(sorted(friends, key=lambda friend: (-friend.touched, friend.key))),
        )

    def after(self, changes: Changes, games: Iterable[Brief] = ()) -> "Shelf":
        results = {result.id: result for result in self.results}
        for result in changes.results:
            results[result.id] = merged(results.get(result.id), result)
        friends = {friend.key: friend for friend in self.friends} | changes.friends
        return Shelf.of([*self.games, *games], results.values(), filter(None, friends.values()))

    def changes_since(self, earlier: "Shelf") -> Changes:
        results, friends = set(earlier.results), set(earlier.friends)
        changed: dict[str, FriendResult | None] = {friend.key: None for friend in friends}
        for friend in self.friends:
            if friend in friends:
                del changed[friend.key]
            else:
                changed[friend.key] = friend
        return Changes(tuple(result for result in self.results if result not in results), changed)

    def game(self, id: str) -> Brief | None:
        return next((game for game in self.games if game.id == id), None)

    def result(self, id: str) -> GameResult | None:
        return next((result for result in self.results if result.id == id), None)

    def results_on(self, course: Course) -> list[GameResult]:
        """The player's own, the best first. Of equal ones, that which was finished first."""
        key, day = course_key(course), course.daily
        found = (r for r in self.results if r.course == key or (day and r.outcome.daily == day))
        return sorted(found, key=best_first)

    def friends_on(self, course: Course) -> list[FriendResult]:
        key = course_key(course)
        return [friend for friend in self.friends if friend.course == key]

    def by_course(self) -> list["Shelf"]:
        """One for each course on which a friend has a result, in the order in which they came."""
        friends: defaultdict[str, list[FriendResult]] = defaultdict(list)
        for friend in reversed(self.friends):
            friends[friend.course].append(friend)
        return [Shelf((), self.results, tuple(reversed(each))) for each in friends.values()]

    def dailies(self) -> dict[date, GameResult]:
        """The result that counts for each date."""
        dailies = (result for result in self.results if result.outcome.daily)
        worst_first = sorted(dailies, key=best_first, reverse=True)
        return {result.outcome.daily: result for result in worst_first if result.outcome.daily}


def best_first(result: GameResult) -> tuple[object, ...]:
    return result.outcome.standing, result.outcome.first_finished, result.touched


def oldest_first(results: Iterable[GameResult]) -> list[GameResult]:
    return sorted(results, key=lambda r: (r.outcome.first_finished, r.touched, r.id))


def brief_of(state: State, touched: int = 0) -> Brief:
    start, course = state.start, state.course
    return Brief(
        id=start.id,
        mode=course.mode,
        rule=course.rule,
        daily=course.daily,
        round=course.round,
        deal=course.deal,
        cards=None if course.deal else "".join(course.board.cards),
        hole=len(state.holes),
        cards_left=state.position.cards_left,
        finished=state.finished,
        moved=bool(state.sealed or state.hole.moves or state.hole.undone),
        practice=start.practice,
        began=start.began,
        touched=touched,
    )
