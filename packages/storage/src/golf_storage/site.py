"""The static site that share links lead to."""

from contextlib import suppress
from functools import cache

from golf_storage.addresses import server_address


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
