"""Everything that an operator can set: by flag, or as GOLF_SERVE_<NAME> in the environment."""

import re
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, IPvAnyNetwork, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from golf_core import MAX_EVENTS
from golf_storage.addresses import server_address
from golf_storage.site import default_site

DEFAULT_PORT = 8765
_YEAR = 365 * 24 * 3600


def _broker_url(typed: str) -> str:
    """Nothing is connected yet: a broker that is down is no reason not to start."""
    from redis.asyncio import ConnectionPool

    try:
        ConnectionPool.from_url(typed.strip()).make_connection()  # type: ignore[no-untyped-call]
    except TypeError:
        raise ValueError("the address has an option that redis-py does not know") from None
    return typed.strip()


def _origin(typed: str) -> str:
    """As a browser writes it. A site's whole address will do, and means https if it names none."""
    if typed == "*":
        return typed
    url = urlsplit(server_address(typed if "://" in typed else f"https://{typed}"))
    host = url.netloc.lower().removesuffix(":443" if url.scheme == "https" else ":80")
    return f"{url.scheme}://{host.encode('idna').decode()}"


class ServerSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="GOLF_SERVE_", env_ignore_empty=True, frozen=True, allow_inf_nan=False
    )

    host: str = Field("127.0.0.1", description="The address to listen on; 0.0.0.0 is every one.")
    port: int = Field(DEFAULT_PORT, ge=0, le=65535, description="0 picks a free port.")
    public_url: Annotated[str, AfterValidator(server_address)] | None = Field(
        None, description="The address at which friends reach this server. Links use it."
    )
    site: Annotated[str, AfterValidator(server_address)] | None = Field(
        default_factory=default_site,
        description="A static site for share links, while friends cannot reach this server.",
    )
    broker: Annotated[str, AfterValidator(_broker_url)] | None = Field(
        None, repr=False, description="Share games with other servers through this Redis or Valkey."
    )
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode] = Field(
        (), description="Believe X-Forwarded-* from these addresses or networks, comma-separated."
    )
    allowed_origins: Annotated[tuple[Annotated[str, AfterValidator(_origin)], ...], NoDecode] = (
        Field(
            (), description="Other sites whose pages may go live here, comma-separated; * is any."
        )
    )

    max_message_bytes: int = Field(64 * 1024, ge=1, description="The largest message taken.")
    messages_per_second: float = Field(50, gt=0, description="On one connection.")
    history_pages_per_second: float = Field(10, gt=0, description="For one spectator.")
    solver_requests_per_second: float = Field(5, gt=0, description="For one player or address.")
    solver_queue: int = Field(64, ge=1, description="Solver requests that may wait at once.")
    solver_workers: int = Field(
        1, ge=1, le=61, description="Processes for hints, and as many for reviews and for files."
    )
    caddie_queue: int = Field(16, ge=1, description="Caddie requests that may wait at once.")
    caddie_workers: int = Field(1, ge=1, le=61, description="Processes for the caddie.")
    job_seconds: float = Field(60, gt=0, le=_YEAR, description="The longest that a job may run.")
    time_share_per_address: float = Field(
        0.5, gt=0, le=1, description="The part of the server's time that one address may take."
    )
    max_held_megabytes: float = Field(
        1024, gt=0, description="Memory for games, journals and uploads."
    )
    max_held_megabytes_per_address: float = Field(
        128, gt=0, description="The same, for one address."
    )
    max_connections: int = Field(20_000, ge=1, description="Connections in all.")
    max_connections_per_address: int = Field(1000, ge=1, description="From one address.")
    max_games: int = Field(5000, ge=1, description="Games live on this server at once.")
    max_game_events: int = Field(20_000, ge=1, le=MAX_EVENTS, description="Events in one game.")
    max_backlog_bytes: int = Field(
        512 * 1024, ge=1, description="Unsent bytes after which a slow reader is dropped."
    )
    keep_idle_seconds: float = Field(
        3600, gt=0, le=_YEAR, description="How long an unfinished game outlasts its player."
    )
    keep_finished_seconds: float = Field(
        900, gt=0, le=_YEAR, description="How long a finished game outlasts its player."
    )
    handshake_seconds: float = Field(
        10, gt=0, description="The time allowed for a request, and for a publisher's hello."
    )
    ping_seconds: float = Field(
        20, gt=0, description="The time between pings, and the time allowed to answer one."
    )
    heartbeat_seconds: float = Field(
        2, gt=0, le=3600, description="How often a live game and its audience check in at the hub."
    )

    @field_validator("trusted_proxies", "allowed_origins", mode="before")
    @classmethod
    def _listed(cls, value: object) -> object:
        return re.findall(r"[^\s,]+", value) if isinstance(value, str) else value

    @property
    def lease_seconds(self) -> float:
        """A server that has not checked in for this long is taken for dead."""
        return 5 * self.heartbeat_seconds
