"""Everything that a player can do. A front end draws what it returns, and forwards presses."""

import time
from collections.abc import Callable, Sequence
from datetime import date, datetime
from random import Random, SystemRandom

from golf_core import BadInput, Course, Event, Game, State
from golf_play import friends
from golf_play.inbox import Delivery, Received, received
from golf_play.leaderboard import Leaderboard, Listing, leaderboard, listings
from golf_play.openings import (
    Opening,
    TryFrom,
    Wish,
    events_of_result,
    find_cards,
    first_events,
    game_to_take_up,
    new_id,
    practice_events,
)
from golf_play.past_games import PastGames, past_games
from golf_play.profile import Profile
from golf_play.progress import Progress, progress
from golf_play.rating import note_loss
from golf_play.records_file import Imported, RecordsFile, merge, records_file
from golf_play.report import Report, report
from golf_play.results import has_new_result, result_of_game, touch_at
from golf_play.saved_games import GamesInMemory, SavedGames
from golf_play.shelf import brief_of
from golf_play.start_page import StartPage, start_page
from golf_play.trouble import Trouble
from golf_play.week import Week, week


class Player:
    """Use it from one thread. `now` is the local time, and `chance` gives deals and ids.

    Only `find` and `open` run the solver. A front end that must not wait has `find` done in the
    background, as it does `read_delivery` and `read_records_file`. While the player is `live`, no
    report names a deal's or a round's number.
    """

    def __init__(
        self,
        games: SavedGames | None = None,
        profile: Profile | Callable[[], Profile] | None = None,
        *,
        now: Callable[[], datetime] = datetime.now,
        stopwatch: Callable[[], float] = time.monotonic,
        chance: Random | None = None,
        find_cards: Callable[[Wish, int], Opening] = find_cards,
    ) -> None:
        self.games, self._profile = games or GamesInMemory(), profile or Profile()
        self._now, self._stopwatch, self._find_cards = now, stopwatch, find_cards
        self._chance = chance or SystemRandom()
        self._touched = 0

    @property
    def profile(self) -> Profile:
        return self._profile() if callable(self._profile) else self._profile

    @property
    def today(self) -> date:
        return self._now().date()

    def open(self, wish: Wish) -> Game:
        """The game that a wish leads to, saved from now on."""
        return self.begin(self.find(wish))

    def find(self, wish: Wish) -> Opening:
        """Safe in any thread."""
        return self._find_cards(wish, self._chance.getrandbits(64))

    def begin(self, opening: Opening) -> Game:
        kept = game_to_take_up(opening, self.games.shelf(), self.today)
        game = self._load(kept.id) if kept else None
        return game or self.begin_afresh(opening)

    def begin_afresh(self, opening: Opening) -> Game:
        return self.adopt(first_events(opening, new_id(self._chance), self.today))

    def take_up(self, id: str) -> Game:
        """A game to continue, or a past one. Raises `BadInput` if its moves are not kept."""
        if game := self._load(id):
            return game
        raise BadInput(Trouble.NO_SUCH_GAME)

    def practise(self, wish: TryFrom) -> Game:
        """A game that is not saved and counts in no record."""
        return self.adopt(practice_events(wish, new_id(self._chance), self.today))

    def adopt(self, events: Sequence[Event]) -> Game:
        """The game of a log that is not kept yet. Unless it is practice, it is from now on."""
        game = Game(events, clock=self._stopwatch)
        if not game.state.start.practice:
            self.games.save(self._keep(game), brief_of(game.state, self._touch()))
        return game

    def start_page(self) -> StartPage:
        return start_page(self.games.shelf(), self.profile.words, self.today)

    def report(self, state: State, *, live: bool = False) -> Report:
        """Of a game whose hole is finished."""
        return report(state, self.games.shelf(), self.profile, self._now(), live=live)

    def progress(self) -> Progress:
        return progress(self.games.shelf(), self.today)

    def note_loss(self, code: str, lost: float) -> None:
        """For the handicap: the `lost` of the caddie's summary of one of the `unrated` holes."""
        self.games.change(note_loss(self.games.shelf(), code, lost))

    def past_games(self, skip: int = 0, limit: int = 20, *, live: bool = False) -> PastGames:
        return past_games(self.games.shelf(), self.profile.words, skip, limit, live=live)

    def receive(self, delivery: Delivery, *, live: bool = False) -> Received:
        """Keeps the friends' results in it."""
        shelf, nickname = self.games.shelf(), self.profile.nickname
        self.games.change(friends.keep_results(shelf, delivery.sent, nickname, self._touch()))
        return received(delivery, shelf, self.profile.words, live=live)

    def leaderboard(
        self, course: Course, caddie: State | None = None, *, live: bool = False
    ) -> Leaderboard:
        return leaderboard(course, self.games.shelf(), self.profile, caddie, live=live)

    def leaderboards(self, limit: int = 20, *, live: bool = False) -> tuple[Listing, ...]:
        return listings(self.games.shelf(), self.profile.words, limit, live=live)

    def week(self) -> Week:
        return week(self.games.shelf(), self.profile, self.today)

    def rename_friend(self, key: str, name: str) -> None:
        self.games.change(friends.rename(self.games.shelf(), key, name, self._touch()))

    def remove_friend(self, key: str) -> None:
        self.games.change(friends.remove(self.games.shelf(), key))

    def export_records(self) -> str:
        return records_file(self.games.shelf())

    def import_records(self, file: RecordsFile) -> Imported:
        changes, imported = merge(self.games.shelf(), file, self.profile.words)
        self.games.change(changes)
        return imported

    def _load(self, id: str) -> Game | None:
        if game := self.games.load(id, self._stopwatch):
            return self._keep(game)
        result = self.games.shelf().result(id)
        return self.adopt(events_of_result(result)) if result and result.code else None

    def _keep(self, game: Game) -> Game:
        # It becomes the latest game even if the clock has been put back.
        self._touched = max([self._touched, *(g.touched for g in self.games.shelf().games[:1])])
        game.subscribe(lambda event, state: self._save(game))
        return game

    def _save(self, game: Game) -> None:
        state, touched = game.state, self._touch()
        result = result_of_game(state, self.today, touched) if has_new_result(state) else None
        self.games.save(game, brief_of(state, touched), result)

    def _touch(self) -> int:
        """It always rises, so that two things done in one millisecond keep their order."""
        self._touched = max(self._touched + 1, touch_at(self._now()))
        return self._touched
