"""What a player has chosen that changes the words and links which they are given."""

from msgspec import Struct

from golf_core.reach import Reach, reach_of
from golf_text import Language, Words


class Profile(Struct, frozen=True):
    """`site` is a static site's address and `server` a `golf serve`'s. Links prefer the site."""

    language: Language = Language.ENGLISH
    nickname: str = ""
    site: str | None = None
    server: str | None = None

    @property
    def words(self) -> Words:
        return Words(self.language)

    @property
    def for_friends(self) -> "Profile":
        """Without any address that only this computer can open."""
        return Profile(self.language, self.nickname, _shared(self.site), _shared(self.server))


def _shared(address: str | None) -> str | None:
    return address if address and reach_of(address) is not Reach.COMPUTER else None
