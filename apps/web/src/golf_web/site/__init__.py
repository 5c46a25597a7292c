"""The browser game as static files, with the game's own Python running in the page."""

from collections.abc import Callable
from pathlib import Path

from golf_core import GolfError
from golf_web.site.app import Hosting, app_files
from golf_web.site.compiling import compiled_engine
from golf_web.site.runtime import fetch_runtime, runtime_is_fetched
from golf_web.site.trouble import SiteTrouble
from golf_web.site.writing import claim, publish

__all__ = ["offered_files", "runtime_is_fetched", "write_site"]


def write_site(
    folder: Path,
    *,
    url: str | None = None,
    server: str | None = None,
    on_fetch: Callable[[object], object] = lambda package: None,
    on_compile: Callable[[], object] = lambda: None,
) -> None:
    """`url` is where the site will stand, and `server` the `golf serve` through which its players
    go live. The callbacks hear of the slow steps, which are cached. Raises `GolfError`."""
    try:
        claim(folder)
        fetch_runtime(on_fetch)
        publish(app_files(compiled_engine(on_compile), Hosting(url, server)), folder)
    except OSError as error:
        detail = f"{error.strerror}: {error.filename}" if error.filename else error
        raise GolfError(SiteTrouble.SITE_NOT_WRITTEN, detail=detail) from None


def offered_files(url: str | None, site: str | None) -> dict[str, bytes]:
    """What `golf serve` adds to its own, by path. It fetches nothing. Raises `GolfError`."""
    return app_files(compiled_engine(), Hosting(url, served=True, site=site))
