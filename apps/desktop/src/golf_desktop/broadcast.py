"""Being live: the publisher that follows each game, and the game's own server if it needs one."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from golf_core import Game, GolfError
from golf_desktop.kit.stage import Stage
from golf_desktop.preferences import Preferences
from golf_desktop.services import OwnServer
from golf_desktop.workers import Workers
from golf_play.jobs import Lane, job
from golf_storage.link import keep_count, load_link, renew_link

if TYPE_CHECKING:
    from golf_live import Publisher


class Broadcast:
    def __init__(
        self,
        stage: Stage,
        preferences: Preferences,
        workers: Workers,
        start_server: Callable[[bool, str], OwnServer],
    ) -> None:
        self._stage, self._preferences, self._start_server = stage, preferences, start_server
        self._workers = workers
        self._game: Game | None = None
        self.server = preferences.settings.server  # elsewhere; without it, the game starts its own
        self.on_link: Callable[[str], object] = lambda link: None
        self.publisher: Publisher | None = None
        self.own_server: OwnServer | None = None
        self.home_network = False
        self._shown: object = None
        self._announced = ""
        self._attempt: object = None  # to start the game's own server
        self._ending: Publisher | None = None  # it may still have to tell its server so
        stage.on_air = lambda: self.on_air

    @property
    def starting(self) -> bool:
        return self._attempt is not None

    @property
    def on_air(self) -> bool:
        return self.publisher is not None or self.starting

    @property
    def needs_choice(self) -> bool:
        """With nothing configured, the player says how far the game's own server reaches."""
        return not (self.server or self._preferences.settings.public_url)

    @property
    def address(self) -> str:
        """Where share links lead. Empty if no server is known."""
        own = self.own_server.address if self.own_server else self._preferences.settings.public_url
        return self.server or own

    def reach_notes(self, link: str) -> Iterator[str]:
        """What a player should know before sending a link: where, and for how long, it works."""
        from golf_live import Reach, reach_of

        if (reach := reach_of(link)) is not Reach.INTERNET:
            yield self._stage.words(f"reach.{reach}")
        if not self.server:
            yield self._stage.words("reach.while-open")

    def start(self, *, home_network: bool = False) -> None:
        if self.starting:
            return
        self.stop()
        if self.server:
            self._publish()
            return
        self.home_network, public_url = home_network, self._preferences.settings.public_url
        self._attempt = attempt = object()
        starting = job(Lane.SOLVER, self._start_server, home_network, public_url)
        self._workers.start(starting, partial(self._publish_on, attempt))

    def follow(self, game: Game) -> None:
        self._game = game
        if self.publisher:
            self.publisher.follow(game)

    def rename(self, nickname: str) -> None:
        if nickname != self._preferences.settings.nickname:
            self._preferences.change(nickname=nickname, nickname_asked=True)
            if self.publisher:
                self._publish()

    def renew_link(self) -> None:
        """The old link's spectators are told that its broadcast has ended."""
        if self.publisher:
            self.publisher.end()
            self.publisher = None
        renew_link(self._stage.report)
        self._publish()

    def end(self) -> None:
        """Stops, and tells spectators not to wait."""
        if self.publisher:
            self.publisher.end()
            if not self.own_server:
                self._ending, self.publisher = self.publisher, None
        self.stop()

    def stop(self) -> None:
        self._attempt = None
        for part in (self.publisher, self.own_server):
            if part:
                part.close()
        self.publisher = self.own_server = None

    def tick(self) -> bool:
        """Whether anything that the screens show of it has changed."""
        if (publisher := self.publisher) is None:
            return False
        if publisher.status == "replaced" and publisher.trouble:
            self._stage.report(publisher.trouble)
            self.stop()
        # Only once the server has answered, or failed to, is its public address known.
        elif publisher.link != self._announced and (
            publisher.status == "live" or publisher.trouble
        ):
            self._announced = publisher.link
            self.on_link(publisher.link)
        shown = publisher.status, publisher.watching, publisher.link, str(publisher.trouble)
        changed, self._shown = shown != self._shown, shown
        return changed

    def _publish_on(self, attempt: object, outcome: OwnServer | GolfError) -> None:
        if attempt is not self._attempt:  # Stop came first
            if not isinstance(outcome, GolfError):
                outcome.close()
            return
        self._attempt = None
        if isinstance(outcome, GolfError):
            self._stage.report(outcome)
        else:
            self.own_server = outcome
            self._publish()

    def _publish(self) -> None:
        from golf_live import Publisher  # most games never go live, so start-up does not pay

        for earlier in filter(None, (self.publisher, self._ending)):
            earlier.close()
        link, own = load_link(self._stage.report), self.own_server
        self.publisher = Publisher(
            own.url if own else self.server,
            link.secret,
            nickname=self._preferences.settings.nickname,
            public_url=own.address if own else None,
            games=link.games,
            on_game=partial(keep_count, link),
        )
        if self._game:
            self.publisher.follow(self._game)
