"""Where live games are kept and passed on: in this process, or in a broker that servers share."""

from golf_server.hub.contract import Hub, HubDown, Listener, Post, Stretch, Summary
from golf_server.hub.embedded import EmbeddedHub
from golf_server.settings import ServerSettings

__all__ = ["Hub", "HubDown", "Listener", "Post", "Stretch", "Summary", "hub_for"]


def hub_for(settings: ServerSettings) -> Hub:
    if settings.broker is None:
        return EmbeddedHub(settings.lease_seconds, capacity=settings.max_games)
    # redis-py is slow to import, and most servers are a player's own.
    from golf_server.hub.broker import BrokerHub

    return BrokerHub(settings.broker, settings.lease_seconds)
