"""Whatever is pasted, dropped or named: it is read off the window's thread, and then shown."""

from functools import partial

from golf_core import GolfError, read_code
from golf_desktop.kit.stack import ScreenStack
from golf_desktop.kit.stage import Stage
from golf_desktop.routes import Routes
from golf_desktop.screens.offer import ImportScreen, OfferScreen
from golf_desktop.screens.open import OpenScreen
from golf_play import Player
from golf_play.inbox import Delivery, read_delivery
from golf_play.records_file import RecordsFile, read_records_file
from golf_storage.files import source_content

# A message is read between two frames. A chat's export may take seconds.
_SHORT, _LONG = 8000, 200_000


class Receiving:
    def __init__(self, stage: Stage, stack: ScreenStack, routes: Routes, player: Player) -> None:
        self._stage, self._stack, self._routes, self._player = stage, stack, routes, player

    def open(self, source: str) -> None:
        try:
            self._read(source_content(source))
        except GolfError as error:
            self._stage.report(error)

    def show(self, delivery: Delivery, content: bytes | str = "") -> None:
        """`content` is needed only for a records file."""
        if delivery.is_records_file:
            self._replace(ImportScreen(self._stage, partial(self._import, content)))
            return
        received = self._player.receive(delivery, live=self._stage.on_air())
        if received.text:
            self._stage.notify(" ".join([received.text, *received.damaged[:1]]))
        if received.offer and received.results == 1:
            self._replace(OfferScreen(self._stage, self._routes, received.offer))
        elif received.offer and received.courses == 1:
            self._close_earlier()
            self._routes.show_leaderboard(read_code(received.offer.wish.code).state.course)
        else:
            self._close_earlier()
            self._routes.show_friends()

    def _read(self, content: bytes | str) -> None:
        if len(content) <= _SHORT:
            self.show(read_delivery(content), content)
            return
        if len(content) > _LONG:
            self._stage.notify(self._stage.words("friends.reading"))
        reading = partial(read_delivery, content)
        self._stage.worker.ask(self, reading, partial(self.show, content=content))

    def _import(self, content: bytes | str) -> None:
        def then(file: RecordsFile) -> None:
            self._stage.notify(self._player.import_records(file).text)
            self._close_earlier()
            self._routes.show_records()

        self._stage.worker.ask(self, partial(read_records_file, content), then)

    def _replace(self, screen: OfferScreen | ImportScreen) -> None:
        self._close_earlier()
        self._stack.show(screen)

    def _close_earlier(self) -> None:
        while isinstance(self._stack.front, OfferScreen | ImportScreen | OpenScreen):
            self._stack.unwind(len(self._stack.screens) - 1)
