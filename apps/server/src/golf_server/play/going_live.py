"""A page's broadcast: it follows the player from game to game on one link."""

from golf_core import Game
from golf_live import reach_of, watch_link
from golf_play.wire import GoLive, StopLive
from golf_server.peer import Peer
from golf_server.site import Site


class Live:
    """Tells the page how the broadcast stands whenever that changes."""

    def __init__(self, ask: GoLive, peer: Peer, site: Site) -> None:
        self._peer, self._secret = peer, ask.secret
        self._game, self._number = ask.game, ask.number
        self._broadcast = site.go_live(ask.secret, ask.nickname, self._report, peer.account)

    def follow(self, game: Game) -> None:
        if game.state.start.id != self._game:
            self._game, self._number = game.state.start.id, self._number + 1
        self._broadcast.follow(game, max(1, self._number))
        self._report()

    def goes_on_with(self, ask: GoLive | StopLive) -> bool:
        return isinstance(ask, GoLive) and ask.secret == self._secret

    def status(self) -> dict[str, object]:
        broadcast, address = self._broadcast, self._peer.site_address
        return {
            "link": watch_link(address, broadcast.token),
            "reach": reach_of(address),
            "watching": broadcast.watching,
            "on_air": broadcast.on_air,
            "replaced": broadcast.replaced,
            "game": self._game,
            "number": self._number,
        }

    async def close(self, *, ended: bool = False) -> None:
        await self._broadcast.close(ended=ended)

    def _report(self) -> None:
        self._number = max(self._number, self._broadcast.game)
        self._peer.tell({"live": self.status()})
