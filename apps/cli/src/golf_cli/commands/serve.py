import logging
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

import click

from golf_cli.options import lang_option
from golf_cli.output import words

if TYPE_CHECKING:
    from socket import socket

    from golf_server.settings import ServerSettings


class _WithSettings(click.Command):
    """Each setting is a flag. They are looked up late, so that `golf --help` skips pydantic."""

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*self._flags, *super().get_params(ctx)]

    @cached_property
    def _flags(self) -> list[click.Option]:
        from golf_server.settings import ServerSettings

        return [
            click.Option(
                [_flag(name)],
                metavar=_metavar(name, field.default),
                help=field.description,
                show_default=str(field.default) if field.default else False,
            )
            for name, field in ServerSettings.model_fields.items()
        ]


@click.command("serve", cls=_WithSettings)
@lang_option
def command(**flags: str | None) -> None:
    """Serve the browser game, shared replays and live games.

    It prints its address first. Each option can also be set in the environment: --max-games is
    GOLF_SERVE_MAX_GAMES.
    """
    settings = _settings({name: value for name, value in flags.items() if value is not None})

    from golf_server.listening import listen

    _serve(settings, listen(settings.host, settings.port), logging.INFO)


def serve_this_computer(path: str = "", on_address: Callable[[str], object] | None = None) -> None:
    """Serve the browser game on loopback until Ctrl+C, and print its address, ending in `path`."""
    from golf_server.listening import listen_near, local_address

    settings = _settings({"host": "127.0.0.1"})
    listener = listen_near(settings.host, settings.port)
    if on_address:
        on_address(local_address(listener) + path)
    _serve(settings, listener, logging.WARNING, path)


def _serve(settings: "ServerSettings", listener: "socket", log_level: int, path: str = "") -> None:
    from golf_live import Reach, reach_of
    from golf_server.listening import network_address
    from golf_server.server import run

    say, address = words(), network_address(listener)
    lines = [address + path]
    if settings.public_url:
        lines.append(say("serve.public", url=settings.public_url))
    if (reach := reach_of(settings.public_url or address)) is not Reach.INTERNET:
        lines.append(say(f"reach.{reach}"))
    lines.append(say("serve.stop"))
    run(settings, listener, lambda: click.echo("\n".join(lines)), log_level)


def _settings(flags: dict[str, str]) -> "ServerSettings":
    from pydantic import ValidationError

    from golf_server.settings import ServerSettings

    try:
        return ServerSettings(**flags)  # type: ignore[arg-type]
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        place = _flag(name) if name in flags else f"GOLF_SERVE_{name.upper()}"
        cause = fault["msg"].removeprefix("Value error, ")
        raise click.BadParameter(cause, param_hint=place) from None


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _metavar(name: str, default: object) -> str:
    if isinstance(default, int | float):
        return "N"
    return "URL" if default is None else name.split("_")[-1].upper()
