"""What runs in the page's workers, under Pyodide. `pages/engine` calls these two names."""

from golf_web.engine.bridge import Bridge
from golf_web.engine.pondering import outcome_of

__all__ = ["Bridge", "outcome_of"]
