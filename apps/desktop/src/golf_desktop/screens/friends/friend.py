"""Names a friend, or removes them."""

from collections.abc import Iterator

from golf_core import MAX_NAME
from golf_desktop.kit.field import TextField
from golf_desktop.kit.rect import Rect
from golf_desktop.kit.screen import Screen
from golf_desktop.kit.stage import Stage
from golf_desktop.kit.widgets import Button, Widget
from golf_play import Player


class FriendScreen(Screen):
    overlay = True

    def __init__(self, stage: Stage, player: Player, key: str, name: str) -> None:
        super().__init__(stage)
        self._player, self._key, self._title = player, key, name
        self._name = TextField(stage.words("friends.name"), self._rename, limit=MAX_NAME)
        self._asked = False

    def first_focus(self, widgets: list[Widget]) -> Widget | None:
        return self._name

    def layout(self, area: Rect) -> Iterator[Widget]:
        body = yield from self.sheet(self._title, 460, 268)
        typing, body = body.cut_top(48, 8)
        rename, body = body.cut_top(48, 22)
        remove = self.words("friends.remove-sure" if self._asked else "friends.remove")
        yield self._name.at(typing)
        yield Button(rename, self.words("friends.rename"), self._rename, style="primary")
        yield Button(body, remove, self._remove, icon="close", chosen=self._asked, size=15)

    def _rename(self) -> None:
        if self._name.text.strip():
            self._player.rename_friend(self._key, self._name.text)
        self.stage.back()

    def _remove(self) -> None:
        if self._asked:
            self._player.remove_friend(self._key)
            self.stage.back()
        self._asked = True
