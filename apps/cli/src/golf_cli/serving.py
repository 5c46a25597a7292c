"""Starts the server in this process, and says where it is."""

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from golf_cli.output import words

if TYPE_CHECKING:
    from socket import socket

    from golf_server.settings import ServerSettings


def serve_this_computer(path: str = "", on_address: Callable[[str], object] | None = None) -> None:
    """Serve the browser game on loopback until Ctrl+C, and print its address, ending in `path`."""
    from golf_server.listening import listen_near, local_address

    settings = settings_from({"host": "127.0.0.1"})
    listener = listen_near(settings.host, settings.port)
    if on_address:
        on_address(local_address(listener) + path)
    serve(settings, listener, logging.WARNING, path)


def serve(settings: "ServerSettings", listener: "socket", log_level: int, path: str = "") -> None:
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


def settings_from(flags: dict[str, str]) -> "ServerSettings":
    from pydantic import ValidationError

    from golf_server.settings import ServerSettings

    try:
        return ServerSettings(**flags)  # type: ignore[arg-type]
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        place = flag_of(name) if name in flags else f"GOLF_SERVE_{name.upper()}"
        cause = fault["msg"].removeprefix("Value error, ")
        raise click.BadParameter(cause, param_hint=place) from None


def flag_of(name: str) -> str:
    return f"--{name.replace('_', '-')}"
