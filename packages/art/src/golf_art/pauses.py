"""Seconds from a hole's last move to what follows it."""

TUNE = 0.35
RESULT = 0.9  # time to see the last card land
CLEAR = 1.9  # to the result of a clear, with time for the fireworks
