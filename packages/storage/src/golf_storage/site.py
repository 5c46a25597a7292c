"""Where share links lead: to the site in the settings, a server, or the project's own site."""

from contextlib import suppress
from functools import cache

from golf_core import clean_name
from golf_core.reach import Reach, reach_of
from golf_play import Profile
from golf_storage.addresses import server_address
from golf_storage.settings import Settings
from golf_text import Language


@cache
def default_site() -> str | None:
    """The "Play" line under [project.urls] in pyproject.toml, which the owner fills in."""
    from importlib.metadata import PackageNotFoundError, metadata

    with suppress(PackageNotFoundError, ValueError):
        for line in metadata("golf-solitaire").get_all("Project-URL") or ():
            label, _, address = line.partition(",")
            if label == "Play" and address.strip():
                return server_address(address)
    return None


def profile_of(settings: Settings, language: Language, server: str | None = None) -> Profile:
    """`server` is the one in use, if not the settings'. A public one beats the default site."""
    server = server or settings.server or None
    is_public = server is not None and reach_of(server) is Reach.INTERNET
    site = settings.site or (None if is_public else default_site())
    return Profile(
        language,
        clean_name(settings.nickname),
        site,
        server,
        warn_first_go=settings.warn_first_go,
        nickname_asked=settings.nickname_asked,
    )
