"""Waiting on a condition."""

import time

PATIENCE = 60  # seconds: only a test that is failing anyway waits this long


def until(condition, timeout=PATIENCE):
    """The first true value of `condition()`."""
    began = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - began
        assert waited < timeout, f"still false after {timeout} s"
        # Asking costs time too, so a long wait asks less often.
        time.sleep(min(0.02 + waited / 10, 0.25))
    return value
