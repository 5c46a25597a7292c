import shlex
from pathlib import Path

import click

from golf_cli.options import ServerAddress, lang_option
from golf_cli.output import refusing, words
from golf_storage.site import default_site
from golf_web.site import write_site


@click.command("site")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--server", type=ServerAddress(), help="The `golf serve` through which players can go live."
)
@click.option(
    "--url", type=ServerAddress(), help="Where the site will stand, for links and their preview."
)
@lang_option
def command(folder: Path, server: str | None, url: str | None) -> None:
    """Write the browser game as a static site.

    Any file host can serve it, under any path, and after one visit it plays with no network. The
    first run fetches the Python runtime for browsers, for which it needs npm.

    \b
      golf site public
      golf site public --server https://golf.example.org
    """
    say, url = words(), url or default_site()
    if url and server and url.startswith("https:") and server.startswith("http:"):
        click.echo(say("site.needs-https"), err=True)
    with refusing(folder):
        write_site(
            folder,
            url=url,
            server=server,
            on_fetch=lambda package: click.echo(say("site.fetching", package=package), err=True),
            on_compile=lambda: click.echo(say("site.compiling"), err=True),
        )
    click.echo(say("site.written", folder=folder))
    click.echo(f"  python -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(folder))}")
