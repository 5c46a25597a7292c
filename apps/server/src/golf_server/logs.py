"""The log: one JSON object to a line, on standard error. No secret or whole token goes in it."""

import json
import logging
from datetime import UTC, datetime

_log = logging.getLogger("golf_server")


def note(event: str, level: int = logging.INFO, **facts: object) -> None:
    _log.log(level, event, extra={"facts": facts})


def log_as_json(level: int) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    # Libraries stay at warnings: below that, they would log paths and messages.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    _log.setLevel(level)


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
            **getattr(record, "facts", {}),
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)
