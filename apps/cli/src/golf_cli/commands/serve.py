import logging
from functools import cached_property

import click

from golf_cli.options import lang_option
from golf_cli.serving import flag_of, serve, settings_from


class _WithSettings(click.Command):
    """Each setting is a flag. They are looked up late, so that `golf --help` skips pydantic."""

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*self._flags, *super().get_params(ctx)]

    @cached_property
    def _flags(self) -> list[click.Option]:
        from golf_server.settings import ServerSettings

        return [
            click.Option(
                [flag_of(name)],
                metavar=_metavar(name, default := field.get_default(call_default_factory=True)),
                help=field.description,
                show_default=str(default) if default else False,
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
    settings = settings_from({name: value for name, value in flags.items() if value is not None})

    from golf_server.listening import listen

    serve(settings, listen(settings.host, settings.port), logging.INFO)


def _metavar(name: str, default: object) -> str:
    if isinstance(default, int | float):
        return "N"
    return "URL" if default is None else name.split("_")[-1].upper()
