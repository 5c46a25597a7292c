"""Waiting on a condition."""

import time

PATIENCE = 60  # seconds: only a test that is failing anyway waits this long


def until(condition, timeout=PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still false after {timeout} s"
        time.sleep(0.02)
    return value
