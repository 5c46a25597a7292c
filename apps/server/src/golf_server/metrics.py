"""What /metrics reports."""

import logging

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from golf_server.logs import note
from golf_server.rate import Rate

_DELAYS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)


class Metrics:
    def __init__(self) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.connections = Gauge("golf_connections", "Open connections", registry=registry)
        self.games = Gauge("golf_games", "Games published through this server", registry=registry)
        self.kept = Gauge("golf_kept_games", "Games whose players have left", registry=registry)
        self.held = Gauge("golf_held_bytes", "Memory that is counted", registry=registry)
        self.jobs = Gauge("golf_jobs", "Jobs that run or wait", ["queue"], registry=registry)
        self.jobs_done = Gauge("golf_jobs_done", "Jobs worked out", ["queue"], registry=registry)
        self.watched = Gauge("golf_watched_links", "Links watched here", registry=registry)
        self.spectators = Gauge("golf_spectators", "Spectators connected", registry=registry)
        self.players = Gauge("golf_players", "Browser players connected", registry=registry)
        self.views = Counter("golf_views", "Views sent to spectators", registry=registry)
        self.delay = Histogram(
            "golf_delay_seconds",
            "From an event's arrival to its view being sent to the last spectator",
            buckets=_DELAYS,
            registry=registry,
        )
        self._refusals = Counter("golf_refusals", "Refusals", ["reason"], registry=registry)
        self._log_lines = Rate(10)

    def refused(self, reason: str, **facts: object) -> None:
        """Every refusal is counted, but a flood of them cannot fill the log."""
        self._refusals.labels(reason).inc()
        if self._log_lines.allow():
            note("refused", logging.INFO, reason=reason, **facts)
