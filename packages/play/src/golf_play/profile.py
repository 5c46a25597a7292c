"""What a player has chosen that changes the words and links which they are given."""

from msgspec import Struct
from msgspec.structs import replace

from golf_core.reach import Reach, reach_of
from golf_text import Language, Words


class Profile(Struct, frozen=True):
    """`site` is a static site's address and `server` a `golf serve`'s. Links prefer the site.

    While the player is `live`, no view names a deal's or a round's number.
    """

    language: Language = Language.ENGLISH
    nickname: str = ""
    site: str | None = None
    server: str | None = None
    live: bool = False
    warn_first_go: bool = True
    nickname_asked: bool = False

    @property
    def words(self) -> Words:
        return Words(self.language)

    @property
    def for_friends(self) -> "Profile":
        """Without any address that only this computer can open."""
        return replace(self, site=_shared(self.site), server=_shared(self.server))


def _shared(address: str | None) -> str | None:
    return address if address and reach_of(address) is not Reach.COMPUTER else None
